// The marks that show a search's state on its graph, at the replay's present step.
#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/graphs/graph_marks.hpp"
#include "draw/paint_context.hpp"

namespace pathscope {

// `replay` and `context` must outlive the marks. Also adds the open and closed sets to the legend.
GraphMarks graph_marks_of(const PaintContext& context, const Replay& replay, bool with_scores);

}  // namespace pathscope
