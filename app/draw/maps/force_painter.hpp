#pragma once

#include "draw/paint_context.hpp"

namespace pathscope {

struct ForceArrow {
  Point force;
  Colour colour;
  std::string name;  // for the legend
  bool is_sum = false;
  bool is_labelled = false;  // its tag shows the name as well as the magnitude
};

// Draws all arrows from `at` to one scale, each tagged with its magnitude where there is room.
void paint_forces(const PaintContext& context, Point at, std::span<const ForceArrow> arrows);

}  // namespace pathscope
