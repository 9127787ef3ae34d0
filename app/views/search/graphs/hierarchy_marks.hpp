#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/graphs/graph_marks.hpp"

namespace pathscope {

// Adds what a contraction hierarchy has done up to the replay's place: its levels, its shortcuts
// and the route that it unpacks. For any other search it adds nothing.
void mark_hierarchy(GraphMarks& marks, const Replay& replay);

}  // namespace pathscope
