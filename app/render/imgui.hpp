// Dear ImGui, with conversions to and from the project's vectors and colours.
#pragma once

#include "draw/canvas.hpp"

#define IM_VEC2_CLASS_EXTRA                                     \
  constexpr ImVec2(const pathscope::Vec& v) : x(v.x), y(v.y) {} \
  operator pathscope::Vec() const {                             \
    return {x, y};                                              \
  }

#define IM_VEC4_CLASS_EXTRA             \
  constexpr ImVec4(pathscope::Colour c) \
      : x(c.r / 255.0F), y(c.g / 255.0F), z(c.b / 255.0F), w(c.a / 255.0F) {}

#include <imgui.h>

namespace pathscope {

inline ImU32 packed(Colour colour) {
  return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

}  // namespace pathscope
