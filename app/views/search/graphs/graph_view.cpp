#include "views/search/graphs/graph_view.hpp"

#include <fmt/format.h>

#include "io/graphs/graph_writers.hpp"
#include "views/search/graphs/graph_picture.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {

std::unique_ptr<WorldView> make_graph_view(SearchView& view, Executor& executor) {
  return std::make_unique<GraphView>(view, executor);
}

void GraphView::follow(const FrameContext& now, bool checks_heuristic) {
  is_drawing_ = now.editor.tool == Tool::Draw || now.editor.tool == Tool::OneWay;
  // What the check does not depend on is taken out, so that it is not made again for nothing.
  Scene asked = scene_of_pane(now.scene, view_.active);
  asked.as<GraphWorld>().ends.start.clear();
  check_.follow_if(checks_heuristic || (played_trace(asked.pane()) == nullptr &&
                                        heuristic_in(asked).metric != Metric::Zero),
                   asked);
}

void GraphView::rest() {
  NamedView::rest();
  tools.field.reset();
}

// Typed values show wherever they can be typed, and otherwise those that the search uses.
void GraphView::mark_estimates(GraphMarks& marks, const Scene& scene, std::size_t pane,
                               const Layers& layers) const {
  const PaneSettings& settings = scene.pane(pane);
  const NamedGraph& graph = *scene.as<GraphWorld>().graph;
  const Metric metric = heuristic_in(scene, pane).metric;
  const bool is_used = algorithm_of(settings).uses_heuristic() && metric != Metric::Zero;
  const EstimateCheck* checked = pane == view_.active ? check() : nullptr;
  if (checked != nullptr && (checked->is_printed || checked->h.size() != graph.nodes.size()))
    checked = nullptr;
  if ((is_drawing_ && (algorithm_of(settings).uses_heuristic() || graph.has_estimates())) ||
      (is_used && metric == Metric::Table)) {
    marks.estimate = [&graph, is_drawing = is_drawing_](NodeId node) {
      return graph.nodes[node].h ? fmt::format("h {:.10g}", *graph.nodes[node].h)
             : is_drawing        ? "h ?"
                                 : "h 0";
    };
    if (layers.faults && metric == Metric::Table && settings.weight == 1) marks.faults = checked;
  } else if (is_used && checked != nullptr && settings.weight == 1) {
    marks.estimate = [checked](NodeId node) { return "h " + number_text(checked->h[node]); };
  }
}

void GraphView::paint(const PaintContext& context, const Scene& scene, std::size_t pane) {
  const auto& world = scene.as<GraphWorld>();
  if (is_bare_tree(world, scene.pane())) return;
  const Replay* replay = view_.pane(pane).shown_replay();
  const bool fits =
      replay != nullptr && replay->run().scene.holds<GraphWorld>() &&
      replay->run().scene.as<GraphWorld>().graph->nodes.size() == world.graph->nodes.size();
  const bool with_scores = !view_.tree_and_frontier.shows_tree() &&
                           !view_.tree_and_frontier.shows_frontier() && !is_drawing_;
  GraphMarks marks = fits ? graph_marks_of(context, *replay, with_scores) : GraphMarks();
  if (!marks.estimate || is_drawing_) mark_estimates(marks, scene, pane, context.layers);
  painters_.resize(scene.panes.size());
  DrawnGraph drawn = painters_[std::min(pane, painters_.size() - 1)].paint(context, world, marks);
  if (pane == view_.active) tools.drawn = std::move(drawn);
  if (world.graph->nodes.empty())
    draw_text(context.canvas, context.viewport.box.middle(), {0.5F, 0.5F},
              "Click for a node. Drag for an edge.", {21 * context.scale, context.theme.muted});
  for (const NodeKey& key : view_.debugger.breakpoints.nodes) {
    frame_node(context, scene, key, context.theme.bad);
    context.legend.add(Swatch::Ring, context.theme.bad, "Breakpoint");
  }
}

TreeLook GraphView::tree_look(const FrameContext& now) const {
  const auto& world = now.scene.as<GraphWorld>();
  // While a graph is drawn, it gets all the room.
  // So it does under a hierarchy, which draws its shortcuts on it.
  const bool is_small = world.graph->nodes.size() <= 40 && !is_drawing_ && world.has_ends() &&
                        algorithm_of(now.scene.pane()).space != NeededSpace::Whole;
  return {.suits_tree = is_small,
          .suits_frontier = is_small,
          .is_all_there_is = is_bare_tree(world, now.scene.pane()),
          .sorts_siblings = true};
}

// A larger graph has no labels until few of its nodes are in sight.
std::optional<CloseUp> GraphView::close_up(const Scene& scene, const NodeKey& key) const {
  constexpr std::size_t kNodesInSight = 20;
  const NamedGraph& graph = *scene.as<GraphWorld>().graph;
  const NodeId node = graph.find(key.name);
  if (node == kNoNode || graph.nodes.size() <= 2 * kNodesInSight) return std::nullopt;
  const Point at = graph.nodes[node].at;
  std::vector<double> distances(graph.nodes.size());
  std::ranges::transform(graph.nodes, distances.begin(),
                         [&](const auto& other) { return glm::distance(other.at, at); });
  std::ranges::nth_element(distances, distances.begin() + kNodesInSight);
  const double reach = std::max(1.0, distances[kNodesInSight]);
  return CloseUp{{at - reach, at + reach}, kNumbersFrom};
}

std::string GraphView::copied_text(const Scene& scene, const Editor& /*editor*/) const {
  return to_dot(*scene.as<GraphWorld>().graph, scene.as<GraphWorld>().ends);
}

void GraphView::add_results(Json& results, const Run& run) const {
  if (!run.outcome.found() || run.outcome.nodes.size() > 20) return;
  std::vector<std::string> names(run.outcome.nodes.size());
  std::ranges::transform(run.outcome.nodes, names.begin(),
                         [&](NodeId node) { return run.log.positions().name(node); });
  results.add("path", join(names, ", "));
}

Tool GraphView::usual_tool(const Scene& scene) const {
  const std::size_t nodes = scene.as<GraphWorld>().graph->nodes.size();
  if (played_trace(scene.pane()) != nullptr || nodes > kMostEditedNodes) return Tool::Pan;
  return nodes == 0 ? Tool::Draw : Tool::MoveNode;
}

std::optional<NodeKey> GraphView::node_at(const Scene& scene, Point at) {
  const NamedGraph& graph = *scene.as<GraphWorld>().graph;
  const NodeId node = tools.node_at(graph, at);
  return node == kNoNode ? std::nullopt : std::optional<NodeKey>(graph.nodes[node].name);
}

}  // namespace pathscope
