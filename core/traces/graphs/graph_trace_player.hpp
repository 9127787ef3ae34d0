// Plays the trace of a search on a graph as if it were one of ours, mistakes and all.
#pragma once

#include "search/algorithm_info.hpp"
#include "space/graphs/graph_space.hpp"

namespace pathscope {

// It stands in place of an algorithm.
AlgorithmInfo graph_trace_player_info();

// What it must be played on. Throws InputError if the graph lacks one of the trace's nodes.
std::unique_ptr<Space> space_of_trace(const std::shared_ptr<const GraphQuery>& query,
                                      const GraphTrace& trace);

std::unique_ptr<Space> space_of_trace(Board start, const GraphTrace& trace);

}  // namespace pathscope
