// The small form on a graph in which a node's name or h, or an edge's cost, is typed.
#pragma once

#include "views/search/graphs/graph_tools.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// What is typed takes effect at once. The field closes when it loses the keyboard focus.
void show_graph_field(const Ui& ui, GraphTools& tools, Document& document);

}  // namespace pathscope
