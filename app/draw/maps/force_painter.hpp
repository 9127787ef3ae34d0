#pragma once

#include "draw/paint_context.hpp"

namespace pathscope {

struct ForceArrow {
  Point force;
  Colour colour;
  std::string name;  // for the legend
  bool is_sum = false;
  bool is_labelled = false;  // with its name, and not only its size
};

// From one point and to one scale, each with its size.
void paint_forces(const PaintContext& context, Point at, std::span<const ForceArrow> arrows);

}  // namespace pathscope
