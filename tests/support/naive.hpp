// Slow, plain twins of what the library does quickly. They share no code with it.
#pragma once

#include <limits>

#include "world/scene.hpp"

namespace pathscope {

constexpr double kFar = std::numeric_limits<double>::infinity();

// The cost of one move, or kFar if it is illegal.
double naive_move_cost(const Grid& grid, const Movement& movement, Cell from, Cell to);

// The cost from `source` to every cell, in reading order.
std::vector<double> naive_costs(const Grid& grid, const Movement& movement, Cell source,
                                bool count_steps = false);

double naive_shortest(const MapScene& scene, bool count_steps = false);

// Sight between two places given in half cells (centres odd, corners even), by testing every wall.
bool naive_sees(const Grid& grid, Corners corners, Cell from, Cell to);

// The least distance from a segment to a wall cell or the map's border; 0 if it touches one.
double naive_gap(const Grid& grid, Point from, Point to);

// The true shortest length, by Dijkstra over all corners that see each other.
double naive_taut(const MapScene& scene, bool squeezes = false);

}  // namespace pathscope
