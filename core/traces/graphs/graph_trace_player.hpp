// The spaces for playing a trace whose nodes have names: a graph or a puzzle.
#pragma once

#include "search/algorithm_info.hpp"
#include "space/graphs/graph_space.hpp"
#include "world/puzzles/puzzle_world.hpp"

namespace pathscope {

// The space to play the trace on. Throws InputError if the graph lacks one of the trace's nodes.
std::unique_ptr<Space> space_of_trace(const std::shared_ptr<const GraphQuery>& query,
                                      const GraphTrace& trace);

std::unique_ptr<Space> space_of_trace(const PuzzleWorld& puzzle, const GraphTrace& trace);

}  // namespace pathscope
