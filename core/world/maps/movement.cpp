#include "world/maps/movement.hpp"

namespace pathscope {

Cost Movement::half_cost(Terrain terrain, bool is_diagonal) const {
  const Cost straight = std::llround(terrain_cost(terrain) * kUnitCost / 2);
  if (!is_diagonal) return straight;
  // Rounding up keeps the Euclidean heuristic admissible.
  if (!has_diagonals() || diagonal == kRootTwo)
    return (straight * kRootTwoLength + kStraightLength - 1) / kStraightLength;
  return static_cast<Cost>(std::ceil(static_cast<double>(straight) * diagonal - 1e-4));
}

}  // namespace pathscope
