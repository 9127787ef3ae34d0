// What it costs to cross a cell.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace pathscope {

// A cost with four significant digits, in two bytes. A higher number is a higher cost, and zero is
// a wall.
using Terrain = std::uint16_t;
constexpr Terrain kWall = 0;
constexpr Terrain kPlain = 18001;
constexpr double kLowestCost = 0.01;
constexpr double kHighestCost = 10'000;

// Each power of ten has the digits 1000 to 9999.
constexpr int kTerrainsPerDecade = 9000;
constexpr std::array<double, 8> kPowersOfTen = {1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7};

// 0 for a wall.
inline double terrain_cost(Terrain terrain) {
  if (terrain == kPlain) return 1;
  if (terrain == kWall) return 0;
  // One division of whole numbers gives the same double as reading the digits does.
  const unsigned place = terrain - 1U;
  return (1000 + place % kTerrainsPerDecade) * kPowersOfTen[place / kTerrainsPerDecade] / 1e5;
}
// The terrain whose cost is nearest. Throws InputError outside kLowestCost to kHighestCost.
Terrain terrain_costing(double cost);
// The costs that have a letter in a scene: 0.1 to 0.9, and 1 to 9.
std::span<const Terrain> terrain_levels();

}  // namespace pathscope
