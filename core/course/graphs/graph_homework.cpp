// How a graph is set as homework.

#include <fmt/format.h>

#include "analysis/prepared_world.hpp"
#include "course/exercise.hpp"
#include "course/graphs/similar_graphs.hpp"

namespace pathscope {
namespace {

bool graph_fits_paper(const Scene& scene) {
  return scene.as<GraphWorld>().graph->nodes.size() <= kMostPaperNodes;
}

Roundings in_all_roundings(double value) {
  Roundings values = {};
  std::ranges::transform(kWaysToRound, values.begin(),
                         [&](const WayToRound& way) { return rounded_by(way, value); });
  return values;
}

std::vector<Exercise::Node> graph_by_hand(const Scene& scene) {
  const auto& world = scene.as<GraphWorld>();
  world.check_ends();
  const Metric metric =
      algorithm_of(scene.pane()).uses_heuristic() ? heuristic_in(scene).metric : Metric::Zero;
  if (metric != Metric::Zero && metric != Metric::Table)
    throw InputError("on a graph, an exercise needs its h written beside the nodes");
  std::vector<Exercise::Node> nodes;
  for (const NamedGraph::Node& node : world.graph->nodes)
    nodes.push_back({node.name, false, world.ends.is_goal(node.name),
                     in_all_roundings(metric == Metric::Table ? node.h.value_or(0) : 0)});
  for (const NamedGraph::Link& link : world.graph->links) {
    nodes[link.from].arcs.push_back({link.to, in_all_roundings(link.cost)});
    if (!link.is_one_way) nodes[link.to].arcs.push_back({link.from, in_all_roundings(link.cost)});
  }
  return nodes;
}

Scene graph_and_ends(const Scene& given) {
  const auto& world = given.as<GraphWorld>();
  if (world.graph->links.empty()) throw InputError("the graph has no edges");
  return Scene(GraphWorld(*world.graph, world.ends));
}

SceneDrawer graphs_of_kind(const GraphKind& kind, const Scene& model) {
  return [kind, model](Random& random) {
    Scene scene = model;
    scene.as<GraphWorld>() = draw_graph(kind, random);
    scene.pane().heuristic = kAutoHeuristic;
    return scene;
  };
}

SceneDrawer small_graphs_like(const Scene& model) {
  const GraphKind kind = kind_of_graph(model);
  return graphs_of_kind(
      {12, 19, 1, 1, kind.cheapest == kind.dearest ? 1 : 9, kind.one_way_share, kind.has_h}, model);
}

}  // namespace

const PaperRules& graph_paper_rules() {
  static const PaperRules rules = {
      .noun = "graph",
      .node = "a node of the graph",
      .limit = fmt::format("{} nodes", kMostPaperNodes),
      .fits = graph_fits_paper,
      .why_unmarkable = [](const PaneSettings&) { return std::string(); },
      .nodes_by_hand = graph_by_hand,
      .search_alone = graph_and_ends,
      .like = [](const Scene& model) { return graphs_of_kind(kind_of_graph(model), model); },
      .small_like = small_graphs_like,
      .small_size = "12 nodes",
      .small_steps = {7, 9}};
  return rules;
}

}  // namespace pathscope
