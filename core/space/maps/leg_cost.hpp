// What a straight leg costs on terrain.
#pragma once

#include "base/cost.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// From centre to centre: the sum of each cell's cost × the length within it, rounded up.
Cost leg_cost(const Grid& grid, Cell from, Cell to);

// Whether one <= other, allowing for the rounding in leg_cost().
constexpr bool is_no_dearer(Cost one, Cost other) {
  return one <= other + 4;
}

}  // namespace pathscope
