// Boards of the sliding-tile puzzle.
#pragma once

#include "draw/paint_context.hpp"
#include "world/puzzles/board.hpp"

namespace pathscope {

inline Bounds board_bounds(int which) {
  return {{5.0 * which, 0}, {5.0 * which + 4, 4}};
}

// The place on the start's board, if the point is on it.
std::optional<int> place_on_start(const Board& board, Point at);

// Tiles that are not in their place are tinted. `moved` is framed, unless it is 0.
void paint_board(Canvas& canvas, const Theme& theme, const Board& board, const Box& box,
                 int moved = 0);

}  // namespace pathscope
