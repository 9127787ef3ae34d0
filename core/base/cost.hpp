// Costs are integers, so that two routes of equal length compare equal and ties break as promised.
#pragma once

#include <cmath>
#include <cstdint>

namespace pathscope {

using Cost = std::int64_t;

// 665857 / 470832 exceeds √2 by 1.6e-12. Being above it keeps the Euclidean heuristic admissible.
constexpr Cost kStraightLength = 470832;
constexpr Cost kRootTwoLength = 665857;

// The cost of one straight move on plain ground. The factor 20 makes half a move a whole number on
// any terrain whose cost is a multiple of 0.1.
constexpr Cost kUnitCost = kStraightLength * 20;

// Higher than any path's cost on a map that GridGraph accepts. It leaves ten bits free for flags.
constexpr Cost kInfiniteCost = (Cost{1} << 54) - 1;

constexpr double to_real(Cost cost) {
  return static_cast<double>(cost) / kUnitCost;
}

inline Cost nearest_cost(double value) {
  return std::llround(value * kUnitCost);
}

// Rounds to the nearest 0.001. A cost such as 0.01 is not exact in our units, so where all costs
// are multiples of 0.001, this removes the error from a sum: 1.41 + 1.41 ties with 2.82.
inline Cost on_a_thousandth(Cost cost) {
  return nearest_cost(std::round(to_real(cost) * 1000) / 1000);
}

}  // namespace pathscope
