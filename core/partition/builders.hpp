// The ways to divide a map, one source file each. They throw InputError when the result would be
// too large. All need free cells of one cost, and follow the rule of the taut string.
#pragma once

#include "partition/partition_graph.hpp"

namespace pathscope {

using PartitionBuilder = std::shared_ptr<const PartitionGraph> (*)(const GridGraph&,
                                                                   const SearchSettings&,
                                                                   Progress*);

// Squares of `cell_size` cells. One that holds any wall is blocked.
std::shared_ptr<const PartitionGraph> build_large_cells(const GridGraph& graph,
                                                        const SearchSettings& settings,
                                                        Progress* progress);

std::shared_ptr<const PartitionGraph> build_quadtree(const GridGraph& graph,
                                                     const SearchSettings& settings,
                                                     Progress* progress);
std::shared_ptr<const PartitionGraph> build_navmesh(const GridGraph& graph,
                                                    const SearchSettings& settings,
                                                    Progress* progress);
std::shared_ptr<const PartitionGraph> build_visibility_graph(const GridGraph& graph,
                                                             const SearchSettings& settings,
                                                             Progress* progress);
// The same for an agent with a radius, whose graph has a free space.
std::shared_ptr<const PartitionGraph> build_grown_visibility_graph(const GridGraph& graph,
                                                                   Progress* progress);
std::shared_ptr<const PartitionGraph> build_medial_axis(const GridGraph& graph,
                                                        const SearchSettings& settings,
                                                        Progress* progress);

}  // namespace pathscope
