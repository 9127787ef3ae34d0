// How far cells are from the walls and the border.
#pragma once

#include <array>

#include "world/maps/grid.hpp"

namespace pathscope {

// The distance from each cell's centre to the nearest wall, at most `limit`, in reading order.
std::vector<float> clearances(const Grid& grid, double limit);

// Makes a wall of every cell that has any part nearer than `margin` to a wall.
Grid eroded(const Grid& grid, double margin);

// The borders between free cells and walls, as the longest straight pieces that no other border
// meets. (0, 0) is the map's top left corner.
std::vector<std::array<Cell, 2>> contours(const Grid& grid);

}  // namespace pathscope
