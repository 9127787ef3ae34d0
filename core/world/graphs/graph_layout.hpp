// Where a graph's nodes are drawn.
#pragma once

#include "world/graphs/named_graph.hpp"

namespace pathscope {

// Places the nodes so that distances on the page follow the numbers of edges between them. The same
// graph always gets the same layout, wider than high and with `leftmost` toward the left.
void lay_out(NamedGraph& graph, NodeId leftmost);

// Moves and scales a file's positions, whatever their unit, so that edges have the usual length.
void rescale(NamedGraph& graph);

}  // namespace pathscope
