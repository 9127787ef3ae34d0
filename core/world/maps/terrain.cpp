#include "world/maps/terrain.hpp"

#include <array>
#include <cmath>

#include "base/error.hpp"

namespace pathscope {
namespace {

// Each power of ten has the digits 1000 to 9999.
constexpr int kPerDecade = 9000;
constexpr std::array<double, 7> kPowersOfTen = {1, 10, 100, 1e3, 1e4, 1e5, 1e6};

}  // namespace

double terrain_cost(Terrain terrain) {
  if (terrain == kWall) return 0;
  // One division of whole numbers gives the same double as reading the digits does.
  return (1000 + (terrain - 1) % kPerDecade) * kPowersOfTen.at((terrain - 1) / kPerDecade) / 1e5;
}

Terrain terrain_costing(double cost) {
  if (std::isnan(cost) || cost < kLowestCost || cost > kHighestCost)
    throw input_error("a cost must be from 0.01 to 10,000, not {}", cost);
  int decade = 0;
  while (cost * 1e5 / kPowersOfTen.at(decade) >= 9999.5) ++decade;
  const long digits = std::lround(cost * 1e5 / kPowersOfTen.at(decade));
  return static_cast<Terrain>(1 + decade * kPerDecade + digits - 1000);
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
