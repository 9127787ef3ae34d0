// True costs to all cells.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// The true cost for each node, by Dijkstra's algorithm. kInfiniteCost where there is no path.
std::vector<Cost> costs_from(const GridGraph& graph, Cell source, Progress* progress = nullptr);
std::vector<Cost> costs_to(const GridGraph& graph, Cell target, Progress* progress = nullptr);

}  // namespace pathscope
