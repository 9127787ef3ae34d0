#include "world/maps/terrain.hpp"

#include <cmath>

#include "base/error.hpp"

namespace pathscope {
Terrain terrain_costing(double cost) {
  if (std::isnan(cost) || cost < kLowestCost || cost > kHighestCost)
    throw input_error("a cost must be from 0.01 to 10,000, not {}", cost);
  int decade = 0;
  while (cost * 1e5 / kPowersOfTen.at(decade) >= 9999.5) ++decade;
  const long digits = std::lround(cost * 1e5 / kPowersOfTen.at(decade));
  return static_cast<Terrain>(1 + decade * kTerrainsPerDecade + digits - 1000);
}

std::span<const Terrain> terrain_levels() {
  static const auto levels = [] {
    std::array<Terrain, 18> all{};
    for (int digit = 1; digit <= 9; ++digit) {
      all[digit - 1] = terrain_costing(digit / 10.0);
      all[digit + 8] = terrain_costing(digit);
    }
    return all;
  }();
  return levels;
}

}  // namespace pathscope
