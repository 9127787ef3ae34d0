// Writes a graph for other programs: as an edge list in CSV, or in Graphviz's DOT.
#pragma once

#include "world/graphs/graph_world.hpp"

namespace pathscope {

std::string to_edge_list(const NamedGraph& graph);
// The columns from, to and cost, with a row for each direction in which an edge can be taken.
std::string to_arc_list(const NamedGraph& graph);
// What an edge list cannot hold: each node with its h, and whether it is the start or a goal.
std::string nodes_csv(const GraphWorld& world);

std::string to_dot(const NamedGraph& graph, const GraphEnds& ends);

}  // namespace pathscope
