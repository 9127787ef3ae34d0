// The ways to divide a map, one source file each. They throw InputError when the result would be
// too large. All need every free cell to cost the same. Like the taut string's, their paths may
// touch a wall.
#pragma once

#include "partition/partition_graph.hpp"

namespace pathscope {

using PartitionBuilder = SharedPartition (*)(const GridGraph&, const SearchSettings&, Progress*);

// Squares of `cell_size` cells. One that holds any wall is blocked.
SharedPartition build_large_cells(const GridGraph&, const SearchSettings&, Progress*);
SharedPartition build_quadtree(const GridGraph&, const SearchSettings&, Progress*);
SharedPartition build_navmesh(const GridGraph&, const SearchSettings&, Progress*);
SharedPartition build_medial_axis(const GridGraph&, const SearchSettings&, Progress*);
SharedPartition build_visibility_graph(const GridGraph&, const SearchSettings&, Progress*);
// The visibility graph for an agent with a radius. The GridGraph must have a free_space().
SharedPartition build_grown_visibility_graph(const GridGraph&, Progress*);

}  // namespace pathscope
