// Writes a graph for other programs: as an edge list in CSV, or in Graphviz's DOT.
#pragma once

#include "world/graphs/named_graph.hpp"

namespace pathscope {

std::string to_edge_list(const NamedGraph& graph);

std::string to_dot(const NamedGraph& graph, const GraphEnds& ends);

}  // namespace pathscope
