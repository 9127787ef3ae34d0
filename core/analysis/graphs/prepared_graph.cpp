// A graph, made ready for one search: its heuristics, its space and its verdict.

#include "analysis/graphs/named_diagnosis.hpp"
#include "analysis/graphs/named_search.hpp"
#include "analysis/maps/reference_search.hpp"
#include "base/lookup.hpp"
#include "space/graphs/graph_reference.hpp"
#include "traces/graphs/graph_trace_player.hpp"

namespace pathscope {
namespace {

constexpr PathTerms kGraphTerms = {"whole graph", "", [](double cost) { return number_text(cost); },
                                   "No path", "No goal can be reached from the start."};

// The straight-line distance, times the lowest cost per length of any edge, is always consistent.
std::vector<double> straight_lines(const NamedGraph& graph, std::span<const NodeId> goals) {
  if (!graph.has_positions)
    throw InputError("the straight line needs positions, and this graph has none");
  double rate = graph.costs_follow_length || graph.links.empty() ? 1 : kHighestEstimate;
  for (const NamedGraph::Link& link : graph.links) {
    const double length = glm::distance(graph.nodes[link.from].at, graph.nodes[link.to].at);
    if (length > 0) rate = std::min(rate, link.cost / length);
  }
  std::vector<double> h(graph.nodes.size(), goals.empty() ? 0 : kHighestEstimate);
  for (std::size_t node = 0; node < h.size(); ++node) {
    for (const NodeId goal : goals)
      h[node] = std::min(h[node], rate * glm::distance(graph.nodes[node].at, graph.nodes[goal].at));
  }
  return h;
}

std::vector<double> true_costs_as_h(const WaysToGoal& ways) {
  std::vector<double> h = ways.finite_costs();
  for (double& cost : h) cost = std::min(cost, kHighestEstimate);
  return h;
}

std::vector<double> graph_estimates(const NamedGraph& graph, Metric metric,
                                    std::span<const NodeId> goals, const WaysToGoal& ways) {
  if (metric == Metric::Zero) return {};
  if (metric == Metric::Euclidean) return straight_lines(graph, goals);
  if (metric == Metric::Perfect) return true_costs_as_h(ways);
  std::vector<double> h(graph.nodes.size());
  std::ranges::transform(graph.nodes, h.begin(),
                         [](const NamedGraph::Node& node) { return node.h.value_or(0); });
  return h;
}

std::pair<std::shared_ptr<const GraphQuery>, WaysToGoal> query_of(const GraphWorld& world,
                                                                  Metric metric,
                                                                  Progress* progress) {
  const NamedGraph& graph = *world.graph;
  GraphQuery query = {std::make_shared<GraphIndex>(world.graph), graph.find(world.ends.start), {}};
  for (const std::string& goal : world.ends.goals) {
    if (graph.find(goal) != kNoNode) query.goals.push_back(graph.find(goal));
  }
  std::ranges::sort(query.goals);
  WaysToGoal ways = ways_to_goal(graph, query.goals, progress);
  query.h = graph_estimates(graph, metric, query.goals, ways);
  return {std::make_shared<const GraphQuery>(std::move(query)), std::move(ways)};
}

class PreparedGraph final : public PreparedNamedWorld {
 public:
  PreparedGraph(const Scene& scene, Progress* progress, const PreparedGraph* earlier)
      : PreparedNamedWorld(scene), world_(scene.as<GraphWorld>()) {
    world_.check_ends();
    start_ = world_.ends.start;
    if (world_.ends.goals.size() == 1) goal_ = world_.ends.goals[0];
    std::tie(query_, ways_) = query_of(
        world_, algorithm_.uses_heuristic() ? heuristic_in(scene).metric : Metric::Zero, progress);
    GraphSpace space(query_);
    const EstimateCheck check = check_estimates(space, ways_.cost);
    facts_ = {query_->index->is_even(), check.admissible(), check.harmful_inconsistencies() == 0};
    ordering_.in_thousandths = space.is_in_thousandths();
    if (earlier != nullptr && earlier->query_->index->graph() == query_->index->graph() &&
        &earlier->algorithm_ == &algorithm_) {
      tables_ = earlier->tables_;
    } else if (algorithm_.prepare_graph != nullptr) {
      tables_ = algorithm_.prepare_graph(space, progress);
    }
    Path points(world_.graph->nodes.size());
    std::ranges::transform(world_.graph->nodes, points.begin(), &NamedGraph::Node::at);
    positions_.points = std::make_shared<const Path>(std::move(points));
  }

  PathCheck check(const Outcome& outcome, const NodeNames& names) const override {
    std::vector<NodeId> states = outcome.best_nodes();
    for (NodeId& node : states) node = names.state(node);
    return measure_links(*world_.graph, world_.ends, states);
  }

  Verdict judge(const Outcome& outcome, const NodeNames& names, Workspace& /*workspace*/,
                Progress* /*progress*/, KnownReferences* /*known*/) const override {
    Verdict verdict;
    verdict.terms = &kGraphTerms;
    verdict.proof = "No path to a goal costs less.";
    if (!outcome.best_nodes().empty()) verdict.take(check(outcome, names));
    if (const double least = ways_.cost[query_->start]; std::isfinite(least))
      verdict.shortest = least;
    for (NodeId node = query_->start; verdict.shortest && node != kNoNode;
         node = ways_.next[node]) {
      verdict.best_stops.push_back(
          {world_.graph->nodes[node].name, *verdict.shortest - ways_.cost[node]});
      verdict.best.push_back(world_.graph->nodes[node].at);
    }
    // The search rounds the cost of each edge, by up to one of our units.
    const std::size_t edges = verdict.best_stops.size() + outcome.best_nodes().size();
    verdict.conclude(outcome, settings_, to_real(static_cast<Cost>(edges)));
    if (!settings_.lacks_its_world()) return verdict;
    verdict.finding = Verdict::Finding::NoMap;
    verdict.shortest.reset();
    return verdict;
  }

  void examine(Run& run, Progress* progress) const override {
    if (played_trace(settings_) == nullptr) return;
    const NamedGraph& graph = *world_.graph;
    GraphSpace space(query_);
    const auto to_goal = [&](NodeId node) {
      return std::isfinite(ways_.cost[node]) ? std::optional(ways_.cost[node]) : std::nullopt;
    };
    examine_graph_trace(
        run,
        {space, [&](NodeId node) { return graph.nodes[node].name; }, to_goal,
         !settings_.lacks_its_world()},
        [&](const std::string& name) { return graph.find(name); }, progress);
  }

 private:
  std::unique_ptr<Space> make_space() const override {
    const GraphTrace* trace = played_trace(settings_);
    return trace != nullptr ? space_of_trace(query_, *trace) : std::make_unique<GraphSpace>(query_);
  }

  GraphWorld world_;
  std::shared_ptr<const GraphQuery> query_;
  WaysToGoal ways_;
};

}  // namespace

const WorldRules& graph_rules() {
  static const std::vector<NamedHeuristic> table = {
      heuristics().front(),
      {"table", "Given h", "The h that each node has been given, and 0 where it has none.",
       Metric::Table},
      {"euclidean", "Straight line",
       "The drawn distance to the nearest goal, at the lowest cost that any edge has for its "
       "length.",
       Metric::Euclidean},
      heuristics().back()};
  static const WorldRules rules = {
      table,
      [](const Scene& scene, const PaneSettings& pane) -> const NamedHeuristic& {
        const auto& world = scene.as<GraphWorld>();
        std::string id = lower_case(pane.heuristic);
        if (id == kAutoHeuristic)
          id = world.ends.h_is_for_goals() && world.graph->has_estimates() ? "table" : "zero";
        return find_row(std::span(table), id, "graph heuristic");
      },
      [](const Scene& scene, Progress* progress,
         const PreparedWorld* earlier) -> std::unique_ptr<PreparedWorld> {
        return std::make_unique<PreparedGraph>(scene, progress,
                                               dynamic_cast<const PreparedGraph*>(earlier));
      }};
  return rules;
}

EstimateCheck check_graph_heuristic(const Scene& scene, Progress* progress) {
  const auto& world = scene.as<GraphWorld>();
  const auto [query, ways] = query_of(world, heuristic_in(scene).metric, progress);
  GraphSpace space(query);
  // The edges that a trace happens to show give no true costs.
  return check_pane_estimates(
      scene.pane(), space, scene.pane().lacks_its_world() ? std::span<const double>() : ways.cost,
      [&](const std::string& name) { return world.graph->find(name); });
}

}  // namespace pathscope
