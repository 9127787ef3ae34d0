// A puzzle in the search view.

#include <fmt/format.h>

#include "analysis/graphs/named_search.hpp"
#include "analysis/puzzles/dominance.hpp"
#include "draw/puzzles/board_painter.hpp"
#include "io/scene/examples.hpp"
#include "io/scene/scene_file.hpp"
#include "views/search/graphs/named_view.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/puzzles/puzzle_painter.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/results_table.hpp"

namespace pathscope {
namespace {

Board puzzle_board(const Scene& scene) {
  return scene.as<PuzzleWorld>().board;
}

// A click slides a tile, and a drag swaps two.
Gesture sliding(const Board& board, Point at) {
  const std::optional<int> first = place_on_start(board, at);
  if (!first) return nullptr;
  return [board, first = *first](Scene& changed, Point to) {
    const int last = place_on_start(board, to).value_or(first);
    const Board slid = board.with_swapped(first, board.place_of(0));
    changed.as<PuzzleWorld>().board = last != first ? board.with_swapped(first, last)
                                      : contains(board.successors(), slid) ? slid
                                                                           : board;
  };
}

struct Scramble {
  int moves = 30;
};

void puzzle_settings(const Ui& ui, Scene& scene) {
  static const Parameters<Scramble> settings = {
      parameter(&Scramble::moves,
                {"moves", "Moves", "How many random moves scramble the goal.", 1, 1000, 100})};
  // A reference into the storage would dangle once a control below adds to it.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  Scramble scramble = {storage.GetInt(ImGui::GetID("scramble"), Scramble().moves)};
  int larger = puzzle_board(scene).side - 3;
  row_label(ui, "Tiles");
  bool changed = segments(ui, {"8", "15"}, larger);
  changed |= edit_parameter(ui, settings, "moves", scramble);
  storage.SetInt(ImGui::GetID("scramble"), scramble.moves);
  changed |= edit_parameter(ui, scene_parameters(), "seed", scene);
  if (button(ui, "Scramble with the next seed", false, room_across())) {
    scene.seed = scene.seed % 2'000'000'000 + 1;
    changed = true;
  }
  if (!changed) return;
  auto& puzzle = scene.as<PuzzleWorld>();
  if (puzzle.goal.side != 3 + larger) puzzle.goal = Board::solved(3 + larger);
  puzzle.board = puzzle.goal.scrambled(scramble.moves, scene.seed);
}

class PuzzleView final : public NamedView {
 public:
  PuzzleView(SearchView& view, Executor& executor)
      : NamedView(view, executor, {.own_plot = PlotKind::Dominance}, check_puzzle_heuristic) {}

  void follow(const FrameContext& now, bool checks_heuristic) override {
    attention_ = {now.editor.selected, now.editor.lit};
    // The check does not depend on the board, so it is not made again for each.
    Scene asked = scene_of_pane(now.scene, view_.active);
    asked.world().clear();
    check_.follow_if(checks_heuristic, asked);
  }

  void paint(const PaintContext& context, const Scene& scene, std::size_t pane) override {
    const Replay* replay = view_.pane(pane).shown_replay();
    const bool fits = replay != nullptr && replay->run().scene.has_same_world(scene);
    auto moves =
        paint_puzzle(context, scene.as<PuzzleWorld>(), fits ? replay : nullptr, attention_);
    if (pane == view_.active)
      std::tie(moves_, viewport_) = std::pair(std::move(moves), context.viewport);
  }

  TreeLook tree_look(const FrameContext& now) const override {
    return {
        .suits_tree = true,
        .world_share = 0.35F,
        .picture_side = puzzle_board(now.scene).side,
        .paint_picture = [goal = now.scene.as<PuzzleWorld>().goal](
                             const PaintContext& context, const std::string& name, const Box& box) {
          paint_board(context.canvas, context.theme, Board::parse(name), goal, box);
        }};
  }

  std::string copied_text(const Scene& scene, const Editor& /*editor*/) const override {
    // The short form has no room for a goal.
    return scene.as<PuzzleWorld>().has_usual_goal()
               ? std::string(kTilesPrefix) + puzzle_board(scene).name()
               : scene_to_json(scene).dump();
  }

  // A trace belongs to its own board.
  Tool usual_tool(const Scene& scene) const override {
    return played_trace(scene.pane()) != nullptr ? Tool::Pan : Tool::Slide;
  }

  std::optional<NodeKey> node_at(const Scene& scene, Point at) override {
    return place_on_start(puzzle_board(scene), at) ? std::nullopt
                                                   : node_among(moves_, viewport_.to_screen(at));
  }

  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override {
    const bool slides =
        editor.tool == Tool::Slide && usual_tool(document.scene()) == Tool::Slide && !secondary;
    return slides ? sliding(puzzle_board(document.scene()), at) : nullptr;
  }

 private:
  void show_own_settings(const Ui& ui, Document& document, bool under_trace) override {
    if (under_trace || !fold(ui, "Puzzle", true)) return;
    document.edit([&](Scene& scene) { puzzle_settings(ui, scene); });
    action_button(ui, "dominance");
  }

  Attention attention_;
  std::vector<NodeSpot> moves_;  // in the active pane
  Viewport viewport_;
};

}  // namespace

std::unique_ptr<WorldView> make_puzzle_view(SearchView& view, Executor& executor) {
  return std::make_unique<PuzzleView>(view, executor);
}

ComparisonTab dominance_tab() {
  return {Comparer::Tab::Dominance,
          "By depth",
          kTakesPuzzles,
          290,
          [](Comparer::Request& request, const Comparer&, std::size_t) {
            request.scene = Scene(PuzzleWorld(Board::solved(puzzle_board(request.scene).side)));
          },
          [](const Comparer::Request& request, Progress& progress, const RowWatcher&) {
            return Comparison{
                dominance_table(puzzle_board(request.scene).side, request.scene.seed, &progress)};
          },
          [](const Ui& ui, SearchView&, Document&, const Comparison& result) {
            results_table(ui, result.table,
                          "The shortest solution of each of these boards has that many moves.", {},
                          44);
          },
          [](const Ui& ui, Comparer&, const Document&) {
            note(ui, fmt::format("A*'s expansions and effective branching factor b*, as means over "
                                 "{} boards of each depth",
                                 kBoardsForEachDepth));
          }};
}

}  // namespace pathscope
