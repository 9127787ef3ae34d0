#include "course/exercise.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/heuristics.hpp"
#include "catalog/maps/planner.hpp"

namespace pathscope {
namespace {

struct WayToRound {
  double root_two;
  double parts;  // each cost is rounded to one of so many parts of a unit; 0 for not at all
};
constexpr std::array<WayToRound, Roundings().size()> kWaysToRound = {
    {{kRootTwo, 0}, {kRootTwo, 100}, {kRootTwo, 10}, {1.41, 0}, {1.4, 0}, {1.4, 10}}};

double rounded_by(const WayToRound& way, double value) {
  return way.parts == 0 ? value : std::round(value * way.parts) / way.parts;
}

// Fills in the costs and the estimates of one way to round.
void price_cells(const Scene& scene, std::size_t way, std::vector<Exercise::Node>& nodes) {
  SearchSettings plan = scene.plan;
  if (plan.diagonal == kRootTwo) plan.diagonal = kWaysToRound[way].root_two;
  const Planner planner(search_grid(scene), plan);
  const GridGraph& graph = planner.graph();
  const Heuristic h = planner.estimate().toward(graph, *scene.start, *scene.goal);
  for (NodeId id = 0; id < nodes.size(); ++id) {
    Exercise::Node& node = nodes[id];
    if (node.is_wall) continue;
    if (planner.ordering().has_h())
      node.h[way] = rounded_by(kWaysToRound[way], to_real(h(*node.key.cell)));
    std::size_t index = 0;
    for (const Edge edge : graph.edges(id)) {
      if (way == 0) node.arcs.push_back({edge.to, {}});
      node.arcs[index++].cost[way] = rounded_by(kWaysToRound[way], to_real(edge.cost));
    }
  }
}

std::vector<Exercise::Node> cells_by_hand(const Scene& scene) {
  const Grid grid = search_grid(scene);
  check_endpoints(scene, grid);
  std::vector<Exercise::Node> nodes;
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Cell cell = {index % grid.width(), index / grid.width()};
    nodes.push_back({cell, !grid.is_free(cell), cell == scene.goal});
  }
  for (std::size_t way = 0; way < kWaysToRound.size(); ++way) price_cells(scene, way, nodes);
  return nodes;
}

Roundings in_all_roundings(double value) {
  Roundings values = {};
  std::ranges::transform(kWaysToRound, values.begin(),
                         [&](const WayToRound& way) { return rounded_by(way, value); });
  return values;
}

std::vector<Exercise::Node> graph_by_hand(const Scene& scene, bool has_h) {
  check_graph_ends(scene);
  const Metric metric = has_h ? heuristic_in(scene).metric : Metric::Zero;
  if (metric != Metric::Zero && metric != Metric::Table)
    throw InputError("on a graph, an exercise needs its h written beside the nodes");
  std::vector<Exercise::Node> nodes;
  for (const NamedGraph::Node& node : scene.graph->nodes)
    nodes.push_back({node.name, false, scene.ends.is_goal(node.name),
                     in_all_roundings(metric == Metric::Table ? node.h.value_or(0) : 0)});
  for (const NamedGraph::Link& link : scene.graph->links) {
    nodes[link.from].arcs.push_back({link.to, in_all_roundings(link.cost)});
    if (!link.is_one_way) nodes[link.to].arcs.push_back({link.from, in_all_roundings(link.cost)});
  }
  return nodes;
}

}  // namespace

std::string why_unmarkable(const Scene& scene) {
  const std::vector<std::string> markable = {"bfs", "dfs", "dijkstra", "greedy", "astar"};
  if (scene.puzzle) return "homework needs a map or a graph, and this is a puzzle";
  for (const char* foreign : {kImportedId, kProgramId, kGraphTraceId}) {
    if (scene.plan.algorithm == foreign)
      return fmt::format("a trace or a program cannot be set as homework; choose from {}",
                         join(markable, ", "));
  }
  const AlgorithmInfo& algorithm = find_algorithm(scene.plan.algorithm);
  if (std::ranges::count(markable, algorithm.id) == 0)
    return fmt::format("the order of {} ({}) cannot be marked; choose from {}", algorithm.label,
                       algorithm.id, join(markable, ", "));
  const SearchSettings plan = effective(scene.plan);
  if (plan.search == SearchKind::Tree)
    return "the order of a tree search cannot be marked; choose a graph search";
  if (!scene.is_map()) return "";
  if (plan.partition != "grid")
    return fmt::format("a search of the partition {} cannot be marked; choose the grid",
                       plan.partition);
  if (plan.radius > 0 || plan.inflation > 0)
    return "an agent's radius and inflation cannot be worked by hand; set both to 0";
  for (const char* source : {"landmarks", "perfect", "table"}) {
    if (algorithm.uses_heuristic() && heuristic_reads(plan, source))
      return fmt::format("the heuristic {} cannot be worked by hand; choose a formula", source);
  }
  return "";
}

Exercise::Exercise(const Scene& given) : scene(given) {
  if (const std::string refusal = why_unmarkable(given); !refusal.empty())
    throw InputError(refusal);
  if (scene.graph ? scene.graph->nodes.size() > kMostPaperNodes
                  : std::max(scene.grid.width(), scene.grid.height()) > kLongestPaperSide)
    throw InputError("the exercise is too large for paper");
  scene.plan = effective(given.plan);
  const AlgorithmInfo& algorithm = algorithm_of(scene.plan);
  by = algorithm.open_list.by;
  is_stack = algorithm.open_list.taken == OpenListInfo::Taken::Newest;
  nodes = scene.graph ? graph_by_hand(scene, algorithm.uses_heuristic()) : cells_by_hand(scene);
  start = find(scene.graph ? NodeKey(scene.ends.start) : NodeKey(*scene.start));
}

NodeId Exercise::find(const NodeKey& key) const {
  if (scene.is_map())
    return key.cell && scene.grid.contains(*key.cell)
               ? static_cast<NodeId>(key.cell->y * scene.grid.width() + key.cell->x)
               : kNoNode;
  if (const NodeId exact = scene.graph->find(key.name); exact != kNoNode) return exact;
  const auto found = std::ranges::find(nodes, lower_case(key.name),
                                       [](const Node& node) { return lower_case(node.key.name); });
  return found == nodes.end() ? kNoNode : static_cast<NodeId>(found - nodes.begin());
}

std::vector<std::string> exercise_headings(const SearchSettings& plan) {
  const OpenListInfo& list = algorithm_of(plan).open_list;
  std::vector<std::string> headings = {"Step", "Expand", list.g_name};
  for (const char* name : {list.h_name, list.key_name}) {
    if (name != nullptr) headings.emplace_back(name);
  }
  headings.push_back("Frontier afterwards, with " + headings.back());
  return headings;
}

}  // namespace pathscope
