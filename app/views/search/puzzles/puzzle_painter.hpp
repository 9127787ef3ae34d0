// A puzzle's start, the board that the search is at, its goal, and the moves so far.
#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/paint_context.hpp"
#include "views/search/tree/attention.hpp"

namespace pathscope {

// The middle board is the one that the user points at or has selected, or else the one that the
// search is at. `replay` may be null.
std::vector<NodeSpot> paint_puzzle(const PaintContext& context, const PuzzleWorld& world,
                                   const Replay* replay, const Attention& attention);

}  // namespace pathscope
