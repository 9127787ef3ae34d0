// A map's free cells, grouped in regions that are each connected within themselves.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// A region's number for every node; -1 for a wall.
using Regions = std::vector<int>;

// Squares of `side` cells, each split into its connected parts.
Regions cluster_regions(const GridGraph& graph, int side, Progress* progress);

// Rooms: open areas, divided at narrow passages. Very large rooms are cut into squares.
Regions room_regions(const GridGraph& graph, Progress* progress);

}  // namespace pathscope
