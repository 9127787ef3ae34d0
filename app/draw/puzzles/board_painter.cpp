#include "draw/puzzles/board_painter.hpp"

namespace pathscope {

std::optional<int> place_on_start(const Board& board, Point at) {
  const Bounds bounds = board_bounds(0);
  if (!bounds.contains(at)) return std::nullopt;
  const glm::ivec2 cell =
      glm::min(glm::ivec2((at - bounds.min) / (bounds.max - bounds.min) * (1.0 * board.side)),
               board.side - 1);
  return cell.y * board.side + cell.x;
}

void paint_board(Canvas& canvas, const Theme& theme, const Board& board, const Board& goal,
                 const Box& box, int moved) {
  const float side = box.size().x / static_cast<float>(board.side);
  const float gap = std::max(0.5F, side * 0.04F);
  canvas.fill(box.grown(gap), theme.muted, side * 0.12F);
  for (int place = 0; place < board.places(); ++place) {
    const int tile = board.at(place);
    if (tile == 0) continue;
    const Vec corner = box.min + side * Vec(place % board.side, place / board.side);
    const Box face = Box{corner, corner + side}.grown(-gap);
    canvas.fill(face, tile == goal.at(place) ? theme.ground : mix(theme.ground, theme.goal, 0.2),
                side * 0.1F);
    if (tile == moved) draw_outline(canvas, face.grown(-gap), theme.path, 2 * gap);
    draw_text(canvas, face.middle(), {0.5F, 0.5F}, std::to_string(tile),
              {side < 24 ? side * 0.92F : std::max(22.0F, side * 0.55F), theme.text, side >= 24});
  }
}

}  // namespace pathscope
