// What a place in a run puts on its graph.
#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/graphs/graph_marks.hpp"
#include "draw/paint_context.hpp"

namespace pathscope {

// The marks refer to the replay and the context. It also names the open and closed sets in the
// legend.
GraphMarks graph_marks_of(const PaintContext& context, const Replay& replay, bool with_scores);

}  // namespace pathscope
