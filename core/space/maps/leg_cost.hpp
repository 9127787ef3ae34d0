// What a straight leg costs on terrain.
#pragma once

#include "base/cost.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// Between two centres: each cell's cost times the length that lies in it, rounded up.
Cost leg_cost(const Grid& grid, Cell from, Cell to);

// Whether one way costs no more than another, but for that rounding.
constexpr bool is_no_dearer(Cost one, Cost other) {
  return one <= other + 4;
}

}  // namespace pathscope
