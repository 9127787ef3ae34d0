// Boards of the sliding-tile puzzle.
#pragma once

#include "draw/paint_context.hpp"
#include "world/puzzles/board.hpp"

namespace pathscope {

// Where a board lies in the world. Boards stand in a row, and board 0 is the start.
inline Bounds board_bounds(int which) {
  return {{5.0 * which, 0}, {5.0 * which + 4, 4}};
}

// The index of the square of the start's board that contains `at`, if any does.
std::optional<int> place_on_start(const Board& board, Point at);

// Misplaced tiles are tinted. The tile numbered `moved` is framed; 0 frames none.
void paint_board(Canvas& canvas, const Theme& theme, const Board& board, const Board& goal,
                 const Box& box, int moved = 0);

}  // namespace pathscope
