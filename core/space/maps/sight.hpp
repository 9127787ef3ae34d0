// Line of sight between the centres of two cells, in exact integers. It is symmetric.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// Both cells must be on the map. The graph's movement gives the corner rule.
bool sees(const GridGraph& graph, Cell from, Cell to);

// The result of sees() in detail, for drawing and counting: the cells that were tested, in order.
// If the line is blocked, the last of them is the wall that blocks it.
struct Ray {
  bool clear = true;
  std::vector<Cell> cells;
};
Ray trace_ray(const Grid& grid, Corners corners, Cell from, Cell to);

// sees() and trace_ray() for the graph's agent. With a radius, they test all that its disc sweeps.
bool passes(const GridGraph& graph, Cell from, Cell to);
Ray trace_leg(const GridGraph& graph, Cell from, Cell to);
// trace_leg().cells.size(), without making the list.
int cells_tested(const GridGraph& graph, Cell from, Cell to);

// 1 for every cell that `eye` sees and 0 for the rest, in reading order.
std::vector<std::uint8_t> visible_cells(const GridGraph& graph, Cell eye, int threads,
                                        Progress* progress = nullptr);

// Whether walls make up more than `threshold` of the map within two cells of `cell`.
bool is_cluttered(const GridGraph& graph, Cell cell, double threshold);

}  // namespace pathscope
