#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// Fills in the diagnosis of a run that plays a trace on a graph or a puzzle, and has its verdict.
// `node_named` finds a node of the ground's space by its name in the trace.
void examine_graph_trace(Run& run, const Ground& ground,
                         const std::function<NodeId(const std::string&)>& node_named,
                         Progress* progress);

}  // namespace pathscope
