// Turning a picture into a map.
#pragma once

#include "base/parameter.hpp"
#include "world/maps/conversion/picture.hpp"
#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

struct FloorPlan {
  int threshold = 128;
  bool invert = false;
  int pixels = 1;
  double wall_share = 0.25;

  friend bool operator==(const FloorPlan&, const FloorPlan&) = default;
};
const Parameters<FloorPlan>& floor_plan_parameters();

// The table's symbols are "dark" and "light". A small green mark and a red one give start and goal.
SymbolTable symbols_of(const Picture& picture, const FloorPlan& plan);

}  // namespace pathscope
