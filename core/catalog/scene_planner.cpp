#include "catalog/scene_planner.hpp"

#include "base/error.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/guarantee.hpp"
#include "catalog/heuristics.hpp"
#include "catalog/settings.hpp"
#include "space/puzzles/puzzle_space.hpp"
#include "traces/graphs/graph_trace_player.hpp"

namespace pathscope {
namespace {

// Priced at the lowest rate of any edge, the straight line is consistent on every graph.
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

// Where no goal is reached, the highest true cost keeps it consistent.
std::vector<double> true_costs_as_h(std::vector<double> truth) {
  double highest = 0;
  for (const double cost : truth) highest = std::isfinite(cost) ? std::max(highest, cost) : highest;
  for (double& cost : truth) cost = std::min({cost, highest, kHighestEstimate});
  return truth;
}

std::vector<double> graph_estimates(const NamedGraph& graph, Metric metric,
                                    std::span<const NodeId> goals, const WaysToGoal& ways) {
  if (metric == Metric::Zero) return {};
  if (metric == Metric::Euclidean) return straight_lines(graph, goals);
  if (metric == Metric::Perfect) return true_costs_as_h(ways.cost);
  std::vector<double> h(graph.nodes.size());
  std::ranges::transform(graph.nodes, h.begin(),
                         [](const NamedGraph::Node& node) { return node.h.value_or(0); });
  return h;
}

std::pair<std::shared_ptr<const GraphQuery>, WaysToGoal> query_of(const Scene& scene, Metric metric,
                                                                  Progress* progress) {
  const NamedGraph& graph = *scene.graph;
  GraphQuery query = {std::make_shared<GraphIndex>(scene.graph), graph.find(scene.ends.start), {}};
  for (const std::string& goal : scene.ends.goals) {
    if (graph.find(goal) != kNoNode) query.goals.push_back(graph.find(goal));
  }
  std::ranges::sort(query.goals);
  WaysToGoal ways = ways_to_goal(graph, query.goals, progress);
  query.h = graph_estimates(graph, metric, query.goals, ways);
  return {std::make_shared<const GraphQuery>(std::move(query)), std::move(ways)};
}

SharedValue<GraphTrace> played_trace(const SearchSettings& plan) {
  return plays_graph_trace(plan) ? plan.graph_trace : SharedValue<GraphTrace>();
}

// Of the first `count` states: the h that the trace has printed, if it has.
Estimates printed_estimates(const GraphTrace& trace, std::size_t count,
                            const std::function<NodeId(const std::string&)>& state) {
  // Many programs print a 0 for a number that they do not have at hand. Without g, f gives no h.
  const auto has_f = [&](const GraphTrace::Step& step) {
    return !step.is_backward && step.f > 0.0 &&
           (step.g > 0.0 || (step.g && step.node == trace.steps.front().node));
  };
  // A greedy search prints its h as f.
  const bool is_greedy = std::ranges::any_of(trace.steps, [&](const GraphTrace::Step& step) {
    return has_f(step) && *step.f < *step.g - 1e-6;
  });
  Estimates estimates(count);
  for (const GraphTrace::Step& step : trace.steps) {
    const NodeId node = state(trace.names[step.node]);
    if (has_f(step) && node < count && !estimates[node])
      estimates[node] = *step.f - (is_greedy ? 0 : *step.g);
  }
  return estimates;
}

TileEstimate tile_estimate_of(const Scene& scene) {
  return static_cast<TileEstimate>(&heuristic_in(scene) - heuristics(World::Puzzle).data());
}

}  // namespace

ScenePlanner::ScenePlanner(const Scene& scene, Progress* progress)
    : plan_(effective(scene.plan)), algorithm_(&algorithm_of(plan_)) {
  ordering_ = {algorithm_->open_list.by, plan_.weight, plan_.tie_break};
  if (scene.is_map()) {
    const Planner& planner = map_.emplace(scene, progress);
    planner.check_endpoints(scene);
    query_ = {*scene.start, planner.goal_for(*scene.start, *scene.goal)};
    return;
  }
  if (algorithm_->why_refused != nullptr && !algorithm_->why_refused(plan_).empty())
    throw InputError(algorithm_->why_refused(plan_));
  scene.graph ? prepare_graph(scene, progress) : prepare_puzzle(scene);
  const std::unique_ptr<Space> space = make_space_();
  ordering_.in_thousandths = space->is_in_thousandths();
  if (const std::string refusal = why_refused(plan_, *space); !refusal.empty())
    throw InputError(refusal);
}

void ScenePlanner::prepare_graph(const Scene& scene, Progress* progress) {
  check_graph_ends(scene);
  auto [query, ways] = query_of(
      scene, algorithm_->uses_heuristic() ? heuristic_in(scene).metric : Metric::Zero, progress);
  GraphSpace space(query);
  const EstimateCheck check = check_estimates(space, ways.cost);
  facts_ = {query->index->is_even(), check.admissible(), check.harmful_inconsistencies() == 0};
  ways_ = std::make_shared<const WaysToGoal>(std::move(ways));
  Path points(scene.graph->nodes.size());
  std::ranges::transform(scene.graph->nodes, points.begin(), &NamedGraph::Node::at);
  positions_.points = std::make_shared<const Path>(std::move(points));
  make_space_ = [query = query, trace = played_trace(plan_)] {
    return trace ? space_of_trace(query, *trace) : std::make_unique<GraphSpace>(query);
  };
}

void ScenePlanner::prepare_puzzle(const Scene& scene) {
  if (plan_.tie_break == TieBreak::Name && algorithm_->uses("tie_break"))
    throw InputError("ties by name need a graph or a map");
  make_space_ = [board = *scene.puzzle, estimate = tile_estimate_of(scene),
                 trace = played_trace(plan_)] {
    return trace ? space_of_trace(board, *trace) : std::make_unique<PuzzleSpace>(board, estimate);
  };
}

Guarantee ScenePlanner::guarantee() const {
  return map_ ? guarantee_of(plan_, map_->graph().has_terrain()) : guarantee_of(plan_, facts_);
}

std::unique_ptr<SearchSession> ScenePlanner::begin(const SessionOptions& options) const {
  if (map_) return std::make_unique<SearchSession>(*map_, query_.start, query_.goal, options);
  // The space has the heuristic in it.
  SearchSettings settings = plan_;
  settings.heuristic = kAutoHeuristic;
  return std::make_unique<SearchSession>(make_space_(), settings, options, positions_);
}

EstimateCheck check_own_heuristic(const Scene& scene, Progress* progress) {
  const double weight = effective(scene.plan).weight;
  const SharedValue<GraphTrace> trace = played_trace(scene.plan);
  const auto check = [&](Space& space, std::span<const double> truth, const auto& state) {
    return trace ? check_printed_estimates(space, truth,
                                           printed_estimates(*trace, truth.size(), state))
                 : check_estimates(space, truth, weight);
  };
  if (scene.puzzle) {
    const int side = scene.puzzle->side;
    PuzzleSpace space(Board::solved(side), tile_estimate_of(scene));
    return check(space, depths_from_goal(space),
                 [&](const std::string& name) { return space.number(traced_board(name, side)); });
  }
  const auto [query, ways] = query_of(scene, heuristic_in(scene).metric, progress);
  GraphSpace space(query);
  // The edges that a trace happens to show give no true costs.
  return check(space, lacks_graph(scene) ? std::span<const double>() : ways.cost,
               [&](const std::string& name) { return scene.graph->find(name); });
}

}  // namespace pathscope
