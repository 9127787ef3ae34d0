// The ways to divide a map, one source file each. They throw InputError when the result would be
// too large. All need free cells of one cost, and follow the rule of the taut string.
#pragma once

#include "partition/division.hpp"

namespace pathscope {

using DivisionBuilder = std::shared_ptr<const Division> (*)(const GridGraph&, const Plan&,
                                                            Progress*);

// Squares of `cell_size` cells. One that holds any wall is blocked.
std::shared_ptr<const Division> build_large_cells(const GridGraph& graph, const Plan& plan,
                                                  Progress* progress);

std::shared_ptr<const Division> build_quadtree(const GridGraph& graph, const Plan& plan,
                                               Progress* progress);
std::shared_ptr<const Division> build_navmesh(const GridGraph& graph, const Plan& plan,
                                              Progress* progress);
std::shared_ptr<const Division> build_visibility_graph(const GridGraph& graph, const Plan& plan,
                                                       Progress* progress);
std::shared_ptr<const Division> build_medial_axis(const GridGraph& graph, const Plan& plan,
                                                  Progress* progress);

}  // namespace pathscope
