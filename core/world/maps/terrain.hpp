// What it costs to cross a cell.
#pragma once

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

// 0 for a wall.
double terrain_cost(Terrain terrain);
// The terrain whose cost is nearest. Throws InputError outside kLowestCost to kHighestCost.
Terrain terrain_costing(double cost);
// The costs that have a letter in a scene: 0.1 to 0.9, and 1 to 9.
std::span<const Terrain> terrain_levels();

}  // namespace pathscope
