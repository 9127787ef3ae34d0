#include "views/search/graphs/named_world.hpp"

#include "catalog/algorithms.hpp"
#include "catalog/heuristics.hpp"
#include "draw/puzzles/board_painter.hpp"
#include "draw/strokes.hpp"
#include "views/search/graphs/graph_picture.hpp"
#include "views/search/puzzles/puzzle_painter.hpp"

namespace pathscope {
namespace {

// A click slides a tile, and a drag swaps two.
Gesture sliding(const Board& board, Point at) {
  const std::optional<int> first = place_on_start(board, at);
  if (!first) return nullptr;
  return [board, first = *first](Scene& changed, Point to) {
    const int last = place_on_start(board, to).value_or(first);
    const Board slid = board.with_swapped(first, board.place_of(0));
    changed.puzzle = last != first ? board.with_swapped(first, last)
                     : std::ranges::count(board.successors(), slid) > 0 ? slid
                                                                        : board;
  };
}

}  // namespace

NamedWorld::NamedWorld(Executor& executor)
    : check_(
          executor,
          [](const Scene& scene, Progress& progress) {
            return std::make_shared<const EstimateCheck>(check_own_heuristic(scene, &progress));
          },
          OnFailure::OwnerShows) {}

void NamedWorld::follow(const FrameContext& now, std::size_t active_pane, bool asked_for) {
  active_ = active_pane;
  is_drawing_ = now.editor.tool == Tool::Draw || now.editor.tool == Tool::OneWay;
  attention_ = {now.editor.selected, now.editor.lit};
  if (!now.scene.graph) tools.field.reset();
  if (now.scene.is_map()) return check_.reset();
  // What the check does not depend on is taken out, so that it is not made again for nothing.
  Scene asked = scene_of_pane(now.scene, active_pane);
  asked.ends.start.clear();
  if (asked.puzzle) asked.puzzle = Board::solved(asked.puzzle->side);
  check_.follow_if(asked_for || (asked.graph && !plays_graph_trace(asked.plan) &&
                                 heuristic_in(asked).metric != Metric::Zero),
                   asked);
}

// Typed values show wherever they can be typed, and otherwise those that the search uses.
void NamedWorld::mark_estimates(GraphMarks& marks, const Scene& scene, std::size_t pane,
                                const Layers& layers) const {
  const SearchSettings& plan = scene.plan_of(pane);
  const Metric metric = heuristic_in(scene, pane).metric;
  const bool is_used = algorithm_of(plan).uses_heuristic() && metric != Metric::Zero;
  const EstimateCheck* checked = pane == active_ ? check() : nullptr;
  if (checked != nullptr && (checked->is_printed || checked->h.size() != scene.graph->nodes.size()))
    checked = nullptr;
  if ((is_drawing_ && (algorithm_of(plan).uses_heuristic() || scene.graph->has_estimates())) ||
      (is_used && metric == Metric::Table)) {
    marks.estimate = [&graph = *scene.graph, is_drawing = is_drawing_](NodeId node) {
      return graph.nodes[node].h ? fmt::format("h {:.10g}", *graph.nodes[node].h)
             : is_drawing        ? "h ?"
                                 : "h 0";
    };
    if (layers.faults && metric == Metric::Table && plan.weight == 1) marks.faults = checked;
  } else if (is_used && checked != nullptr && plan.weight == 1) {
    marks.estimate = [checked](NodeId node) { return "h " + number_text(checked->h[node]); };
  }
}

void NamedWorld::paint(const PaintContext& context, const Scene& scene, std::size_t pane,
                       const Replay* replay, bool with_scores) {
  if (is_bare_tree(scene)) return;
  const Scene* searched = replay != nullptr ? &replay->run().scene : nullptr;
  if (scene.puzzle) {
    auto moves = paint_puzzle(
        context, *scene.puzzle,
        searched != nullptr && searched->puzzle == scene.puzzle ? replay : nullptr, attention_);
    if (pane == active_)
      std::tie(moves_, tools.drawn.viewport) = std::pair(std::move(moves), context.viewport);
    return;
  }
  const bool fits = searched != nullptr && searched->graph &&
                    searched->graph->nodes.size() == scene.graph->nodes.size();
  GraphMarks marks =
      fits ? graph_marks_of(context, *replay, with_scores && !is_drawing_) : GraphMarks();
  mark_estimates(marks, scene, pane, context.layers);
  painters_.resize(scene.compared_settings.size() + 1);
  DrawnGraph drawn = painters_[std::min(pane, painters_.size() - 1)].paint(context, scene, marks);
  if (pane == active_) tools.drawn = std::move(drawn);
  if (scene.graph->nodes.empty())
    draw_text(context.canvas, context.viewport.box.middle(), {0.5F, 0.5F},
              "Click for a node. Drag for an edge.", {21 * context.scale, context.theme.muted});
}

std::optional<NodeKey> NamedWorld::node_at(const Scene& scene, Point at) const {
  if (scene.puzzle)
    return place_on_start(*scene.puzzle, at)
               ? std::nullopt
               : node_among(moves_, tools.drawn.viewport.to_screen(at));
  const NodeId node = tools.node_at(*scene.graph, at);
  return node == kNoNode ? std::nullopt : std::optional<NodeKey>(scene.graph->nodes[node].name);
}

Gesture NamedWorld::press(const Editor& editor, Document& document, Point at, bool secondary) {
  if (document.scene().graph) return tools.press(editor, document, at, secondary);
  // A trace belongs to its own board.
  return editor.tool == Tool::Slide && !secondary && !plays_graph_trace(document.scene().plan)
             ? sliding(*document.scene().puzzle, at)
             : nullptr;
}

}  // namespace pathscope
