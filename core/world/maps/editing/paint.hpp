// The editor's operations on cells. Whatever falls outside the map is ignored.
#pragma once

#include "world/maps/grid.hpp"

namespace pathscope {

// Mirror symmetry about the middle of the map.
enum class Symmetry { None, LeftRight, TopBottom, Both };

// The ways to reflect a cell that a symmetry asks for, with None for the cell itself.
std::span<const Symmetry> reflections_of(Symmetry symmetry);
Cell reflected(const Grid& grid, Cell cell, Symmetry reflection);

// The cells that a round brush `size` cells across covers, as offsets from the cell under it.
std::vector<Cell> brush_cells(int size);

// Drags the brush in a straight line. It moves one axis at a time, so that no diagonal move can
// slip through the stroke.
void paint_line(Grid& grid, Cell from, Cell to, int size, Terrain terrain,
                Symmetry reflection = Symmetry::None);

void paint_rectangle(Grid& grid, Cell corner, Cell opposite, Terrain terrain);

// Repaints the 4-connected region of cells that have the same terrain as `seed`.
void flood_fill(Grid& grid, Cell seed, Terrain terrain);

}  // namespace pathscope
