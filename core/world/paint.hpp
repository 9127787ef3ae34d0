// The editor's operations on cells. Whatever falls outside the map is ignored.
#pragma once

#include "world/grid.hpp"

namespace pathscope {

// The cells that a round brush `size` cells across covers, as offsets from the cell under it.
std::vector<Cell> brush_cells(int size);

// Drags the brush in a straight line. It moves one axis at a time, so that the stroke stops every
// kind of diagonal move.
void paint_line(Grid& grid, Cell from, Cell to, int size, Terrain terrain);

void paint_rectangle(Grid& grid, Cell corner, Cell opposite, Terrain terrain);

// Repaints the cells that are like `seed` and joined to it by their sides.
void flood_fill(Grid& grid, Cell seed, Terrain terrain);

// Keeps the top left corner; new cells are plain.
Grid resized(const Grid& grid, int width, int height);

}  // namespace pathscope
