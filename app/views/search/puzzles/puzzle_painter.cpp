#include "views/search/puzzles/puzzle_painter.hpp"

#include <fmt/format.h>

#include "draw/puzzles/board_painter.hpp"
#include "draw/strokes.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kMostMovesShown = 57;

Box screen_box(const Viewport& viewport, const Bounds& bounds) {
  return {glm::round(viewport.to_screen(bounds.min)), glm::round(viewport.to_screen(bounds.max))};
}

// To the node that is being expanded or, at the end, to the goal.
std::vector<NodeId> way_so_far(const Replay& replay) {
  if (replay.at_end()) return replay.run().outcome.best_nodes();
  if (replay.expansion() == kNoEvent) return {};
  const Event event = replay.run().log.event(replay.expansion());
  return replay.cursor().path_to(event.lane, event.node);
}

int tile_slid(const Board& before, const Board& after) {
  return after.at(before.place_of(0));
}

// A small tile for each move.
std::vector<NodeSpot> paint_moves_so_far(const PaintContext& context, const std::vector<Board>& way,
                                         std::size_t all_moves, const Attention& attention) {
  constexpr int kAcross = 20;
  const Type type = {context.viewport.zoom() * 0.46F, context.theme.text, true};
  std::vector<NodeSpot> spots;
  for (std::size_t move = 1; move < way.size(); ++move) {
    const std::size_t row = (move - 1) / kAcross;
    const Point corner(0.7 * static_cast<double>((move - 1) % kAcross),
                       4.3 + 0.64 * static_cast<double>(row));
    spots.push_back(
        {screen_box(context.viewport, {corner, corner + Point(0.64, 0.58)}), way[move].name()});
    context.canvas.fill(spots.back().box,
                        attention.is_on(spots.back().key) ? faded(context.theme.accent, 0.35)
                                                          : faded(context.theme.path, 0.2),
                        type.size * 0.2F);
    draw_text(context.canvas, spots.back().box.middle(), {0.5F, 0.5F},
              std::to_string(tile_slid(way[move - 1], way[move])), type);
  }
  if (spots.empty()) return spots;
  if (all_moves > spots.size())
    context.canvas.text({spots.back().box.max.x + type.size / 3, spots.back().box.min.y},
                        "+" + with_commas(all_moves - spots.size()), type);
  context.legend.add(Swatch::Square, faded(context.theme.path, 0.2),
                     "Tiles moved; point at one to see its board");
  return spots;
}

}  // namespace

std::vector<NodeSpot> paint_puzzle(const PaintContext& context, const PuzzleWorld& world,
                                   const Replay* replay, const Attention& attention) {
  const Board& start = world.board;
  context.canvas.fill(context.viewport.box, context.theme.ground, 6 * context.scale);
  const std::vector<NodeId> nodes = replay != nullptr ? way_so_far(*replay) : std::vector<NodeId>();
  const auto board_of = [&](NodeId node) {
    return Board::parse(replay->run().log.positions().name(node));
  };
  std::vector<Board> way;
  std::ranges::transform(std::span(nodes).first(std::min(nodes.size(), kMostMovesShown + 1)),
                         std::back_inserter(way), board_of);
  const auto show = [&](int which, const Board& board, const std::string& title, Colour colour,
                        int moved) {
    const Box box = screen_box(context.viewport, board_bounds(which));
    const float size = std::min(context.viewport.zoom() * 0.6F, 21 * context.scale);
    draw_text(context.canvas, {box.middle().x, box.min.y - size * 0.3F}, {0.5F, 1}, title,
              {size, colour, true});
    paint_board(context.canvas, context.theme, board, world.goal, box, moved);
  };
  show(0, start, world.is_solvable() ? "Start" : "No solution",
       world.is_solvable() ? context.theme.start : context.theme.bad, 0);
  show(2, world.goal, "Goal", context.theme.goal, 0);
  if (const auto board =
          world.board_named(attention.lit.value_or(attention.selected.value_or(NodeKey())).name)) {
    const auto move = std::ranges::find(way, *board) - way.begin();
    const bool is_on_way = move > 0 && move < std::ssize(way);
    show(1, *board,
         is_on_way       ? fmt::format("After move {}", move)
         : attention.lit ? "Pointed at"
                         : "Selected",
         context.theme.accent, is_on_way ? tile_slid(way[move - 1], *board) : 0);
  } else if (nodes.size() > 1) {
    show(1, board_of(nodes.back()), "After " + counted(nodes.size() - 1, "move"),
         context.theme.path, tile_slid(board_of(nodes.end()[-2]), board_of(nodes.back())));
  }
  context.legend.add(Swatch::Square, mix(context.theme.ground, context.theme.goal, 0.2),
                     "Misplaced tile");
  return paint_moves_so_far(context, way, nodes.empty() ? 0 : nodes.size() - 1, attention);
}

}  // namespace pathscope
