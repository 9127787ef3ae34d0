#include "analysis/verdict.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "catalog/maps/partitions.hpp"

namespace pathscope {
namespace {

Verdict::Finding finding_of(const Verdict& verdict, Status status, std::size_t legs = 0) {
  using enum Verdict::Finding;
  // Far above the rounding of a long sum, and far below the gap between two real lengths.
  constexpr double kSameLength = 1e-9;
  // A graph's costs are rounded for the search, each by up to this much.
  const double slack = verdict.world == World::Graph
                           ? to_real(1) * static_cast<double>(verdict.best_stops.size() + legs)
                           : 0;
  if (status == Status::Limit) return Stopped;
  if (status != Status::Found) return verdict.shortest ? Missed : Unreachable;
  if (!verdict.cost || !verdict.shortest) return Illegal;
  if (*verdict.cost > *verdict.shortest * (1 + kSameLength) + slack) return Longer;
  return verdict.any_angle && !verdict.by_taut ? MatchesGrid : Shortest;
}

std::string and_then(const std::string& more) {
  return more.empty() ? "" : " " + more;
}

std::string rules_of(const Planner& planner, bool any_angle) {
  const SearchSettings& plan = planner.plan();
  const Scale scale = planner.scale();
  std::vector<std::string> rules;
  const auto chosen = [&](const char* key) {
    const auto& setting = *find_parameter(search_parameters(), key);
    return setting.to_text(setting.get(plan));
  };
  if (!any_angle) {
    rules.push_back(chosen("moves") + " directions");
    if (plan.has_diagonals()) rules.push_back("corners: " + chosen("corners"));
    if (plan.has_diagonals() && plan.diagonal != kRootTwo)
      rules.push_back("diagonal " + chosen("diagonal"));
  }
  if (!any_angle && plan.move_cost != MoveCost::Mean)
    rules.emplace_back(plan.move_cost == MoveCost::Enter ? "paying for the cell entered"
                                                         : "paying for the cell left");
  if (plan.radius > 0) rules.push_back("radius " + scale.chosen(plan.radius));
  if (plan.inflation > 0) rules.push_back("inflation " + scale.chosen(plan.inflation));
  if (!planner.shapes().empty() && !planner.algorithm().samples())
    rules.emplace_back("shapes block whole cells");
  return join(rules, ", ");
}

std::string other_rules_of(const Planner& planner) {
  const SearchSettings& plan = planner.plan();
  if (plan.sensor > 0)
    return "That was found with the whole map known, while the agent saw only what was near.";
  if (!gives_lines(plan) || planner.algorithm().path == PathForm::Taut ||
      planner.algorithm().samples())
    return {};
  if (planner.graph().has_terrain())
    return "On terrain there is no exact answer at any angle to compare with.";
  if (is_partitioned(plan) && !plan.smooth) return {};
  if (plan.radius > 0)
    return "The taut path has other rules: it may turn anywhere. This path turns only at centres "
           "of cells.";
  return plan.sight_rule() == Corners::Avoid
             ? "The taut path has other rules: it may touch walls and turn at their corners. This "
               "path may not touch a wall, and turns only at centres of cells."
             : "The taut path has other rules: it may turn at corners of walls. This path turns "
               "only at centres of cells.";
}

std::string which_limit_of(const SearchSettings& plan, const Outcome& outcome) {
  if (outcome.status != Status::Limit || !outcome.which_limit.empty() || plan.max_expansions == 0)
    return outcome.which_limit;
  return fmt::format("Its limit is {}.", counted(plan.max_expansions, "expansion"));
}

std::string other_goal_of(const Planner& planner, Cell asked, Cell taken) {
  if (asked == taken) return {};
  return fmt::format("The agent cannot stand on the goal, so it heads for {}, which is {} from it.",
                     to_text(taken), planner.scale().measured(glm::length(centre(taken - asked))));
}

std::string other_ends_of(const ImportedSearch& trace) {
  const auto is_mark = [&](Cell cell) { return cell == trace.map_start || cell == trace.map_goal; };
  if (!trace.map_start || !trace.map_goal || (is_mark(trace.start) && is_mark(trace.goal)))
    return {};
  return fmt::format("That is from {} to {}, and not between the map's own S and G.",
                     to_text(trace.start), to_text(trace.goal));
}

void take_measure(Verdict& verdict, const Measure& measure) {
  verdict.fault = measure.fault;
  if (measure.valid()) verdict.cost = measure.cost;
}

void judge_in_graph(Verdict& verdict, const Scene& scene, const WaysToGoal& ways,
                    std::span<const NodeId> states) {
  const NamedGraph& graph = *scene.graph;
  if (!states.empty()) take_measure(verdict, measure_links(graph, scene.ends, states));
  const NodeId start = graph.find(scene.ends.start);
  if (std::isinf(ways.cost[start])) return;
  verdict.shortest = ways.cost[start];
  for (NodeId node = start; node != kNoNode; node = ways.next[node]) {
    verdict.best_stops.push_back({graph.nodes[node].name, ways.cost[start] - ways.cost[node]});
    verdict.best.push_back(graph.nodes[node].at);
  }
}

void judge_in_puzzle(Verdict& verdict, Board start, const std::vector<Board>& boards,
                     Progress* progress) {
  if (!boards.empty()) take_measure(verdict, measure_slides(start, boards));
  if (!start.is_solvable()) return;
  for (const Board& board :
       shortest_slides(start, verdict.cost ? boards : std::vector<Board>(), progress)) {
    verdict.shortest = verdict.best_stops.size();
    verdict.best_stops.push_back({board.name(), *verdict.shortest});
  }
}

std::string percent(double share) {
  return share < 0.0001 ? "under 0.01%"
                        : fmt::format("{:.{}f}%", share * 100, share < 0.01 ? 2 : 1);
}

}  // namespace

std::optional<Cell> Verdict::nearest_reachable() const {
  if (shortest || best.empty() || world != World::Map) return std::nullopt;
  return cell_at(best.back());
}

std::string Verdict::amount(double value) const {
  if (world == World::Puzzle) return counted(std::llround(value), "move");
  return world == World::Map ? fmt::format("{:.2f}", value) : number_text(value);
}

std::string Verdict::headline() const {
  if (world != World::Map) return plain_headline();
  if (finding == Finding::Shortest)
    return fmt::format("{} path, {:.2f}",
                       any_angle    ? "Shortest any-angle"
                       : on_terrain ? "Cheapest grid"
                                    : "Shortest grid",
                       *cost);
  if (finding == Finding::Unreachable && agents_way) return "No path on the grid";
  if (finding == Finding::Longer && on_terrain) return fmt::format("Not cheapest, {:.2f}", *cost);
  return plain_headline();
}

std::string Verdict::plain_headline() const {
  switch (finding) {
    case Finding::Shortest: return "Shortest path, " + amount(*cost);
    case Finding::Longer:
      return fmt::format("{}, {}", any_angle ? "Path found" : "Not shortest", amount(*cost));
    case Finding::Illegal: return "Illegal path";
    case Finding::MapChanged: return cost ? fmt::format("Arrived, {:.2f}", *cost) : "No path";
    case Finding::NoMap: return cost ? "Path found, " + amount(*cost) : "No path in the trace";
    case Finding::Unproven:
    case Finding::MatchesGrid: return "Path found, " + amount(*cost);
    case Finding::Unreachable: return world == World::Puzzle ? "No solution" : "No path";
    case Finding::Missed: return "Stuck, but a path exists";
    case Finding::Stopped: break;
  }
  return "Stopped at the limit";
}

std::string Verdict::compared_with() const {
  return fmt::format("{}{}", best_name(), by_taut || world != World::Map ? "" : " grid path");
}

std::string Verdict::explanation() const {
  return explain_finding() + and_then(other_goal) + and_then(untold_ends);
}

std::string Verdict::explain_no_path() const {
  if (!agents_way) return "The goal cannot be reached." + and_then(obstruction);
  return fmt::format(
      "The agent can pass, by a way of length {:.2f}, but the grid has none for it.{}", *agents_way,
      and_then(obstruction));
}

std::string Verdict::explain_finding() const {
  const std::string with_rules = rules.empty() ? "" : fmt::format(" ({})", rules);
  switch (finding) {
    case Finding::Shortest:
      if (world != World::Map)
        return world == World::Puzzle ? "No solution has fewer moves."
                                      : "No path to a goal costs less.";
      return fmt::format("No path {} {}{}.", any_angle ? "at any angle" : "on the grid",
                         on_terrain ? "costs less" : "is shorter", with_rules);
    case Finding::Longer:
      if (shortest == 0) return "The shortest costs 0.";
      return fmt::format("That {} than the {}, {}.{}",
                         on_terrain ? fmt::format("costs {} more", percent(excess()))
                                    : fmt::format("is {} longer", percent(excess())),
                         compared_with(), amount(*shortest), and_then(other_rules));
    case Finding::MatchesGrid:
      return fmt::format("That costs {} the {}, {}.{}",
                         *cost < *shortest * (1 - 1e-9)
                             ? percent(1 - *cost / *shortest) + " less than"
                             : "the same as",
                         compared_with(), amount(*shortest), and_then(other_rules));
    case Finding::Illegal:
      return fault.starts_with("the ") ? fmt::format("T{}.", fault.substr(1)) : fault + ".";
    case Finding::NoMap:
      return fmt::format("Without its {}, the shortest path is not known.",
                         world == World::Map ? "map" : "whole graph");
    case Finding::Unproven:
      return "The moves are legal. This board is too hard to check whether fewer moves are enough.";
    case Finding::MapChanged:
      return cost ? "The map changed on the way, so no one path was shortest."
                  : "The changes have cut the agent off. Erase a wall to let it go on.";
    case Finding::Unreachable:
      if (world != World::Map)
        return obstruction.empty() ? "No goal can be reached from the start." : obstruction;
      return explain_no_path() +
             (agents_way ? ""
                         : fmt::format(" The nearest reachable cell is {}.", to_text(best.back())));
    case Finding::Missed:
    case Finding::Stopped: break;
  }
  return explain_stop();
}

std::string Verdict::explain_stop() const {
  std::string lead = which_limit.empty() ? "" : which_limit + " ";
  if (cost) lead += fmt::format("Its best path so far costs {}. ", amount(*cost));
  if (!shortest && world == World::Puzzle) return lead + "The board has a solution.";
  if (agents_way) return lead + explain_no_path();
  if (!shortest) return lead + "The goal cannot be reached anyway." + and_then(obstruction);
  return fmt::format("{}The {} costs {}.{}", lead, compared_with(), amount(*shortest),
                     and_then(obstruction));
}

Verdict judge(const Planner& planner, Cell start, Cell goal, const Outcome& outcome,
              Workspace& workspace, Progress* progress, KnownReferences* known) {
  Verdict verdict;
  verdict.any_angle = gives_lines(planner.plan());
  verdict.on_terrain = planner.graph().has_terrain();
  // On terrain the taut path is not the cheapest, but it still tells whether there is any.
  verdict.by_taut = verdict.any_angle && (!verdict.on_terrain || outcome.status == Status::NoPath);
  verdict.rules = rules_of(planner, verdict.any_angle);
  const Cell asked = std::exchange(goal, planner.goal_for(start, goal));
  verdict.other_goal = other_goal_of(planner, asked, goal);
  if (is_imported(planner.plan())) verdict.other_goal += other_ends_of(*planner.plan().imported);
  verdict.other_rules = other_rules_of(planner);
  verdict.which_limit = which_limit_of(planner.plan(), outcome);
  if (!outcome.best_path().empty()) take_measure(verdict, planner.measure(outcome, start, goal));
  if (!planner.plan().changes.empty() && verdict.fault.empty() && outcome.status != Status::Limit) {
    verdict.finding = Verdict::Finding::MapChanged;
    return verdict;
  }
  if (is_imported(planner.plan()) && !planner.plan().imported->has_map && verdict.fault.empty()) {
    verdict.finding = Verdict::Finding::NoMap;
    return verdict;
  }
  Reference reference =
      find_reference(planner, start, goal, verdict.by_taut, workspace, progress, known);
  verdict.shortest = reference.shortest;
  verdict.best = std::move(reference.best);
  if (!verdict.shortest && !planner.algorithm().samples())
    verdict.agents_way = agents_own_way(planner, start, goal, progress);
  if (verdict.shortest && planner.may_enter_shapes() &&
      !shape_fault(planner.shapes(), planner.plan().radius, verdict.best).empty())
    verdict.other_rules = "That one runs into a shape.";
  verdict.finding = finding_of(verdict, outcome.status);
  return verdict;
}

Verdict judge(const Scene& scene, const ScenePlanner& planner, const Outcome& outcome,
              const NodeNames& names, Workspace& workspace, Progress* progress,
              KnownReferences* known) {
  if (scene.is_map())
    return judge(planner.map(), *scene.start, *scene.goal, outcome, workspace, progress, known);
  Verdict verdict;
  verdict.world = scene.world();
  verdict.which_limit = which_limit_of(planner.plan(), outcome);
  if (outcome.status == Status::NoPath) verdict.obstruction = outcome.halt;
  std::vector<NodeId> states;
  std::vector<Board> boards;
  for (const NodeId node : outcome.best_nodes()) {
    states.push_back(names.state(node));
    if (scene.puzzle) boards.push_back(Board::parse(names.name(states.back())));
  }
  scene.graph ? judge_in_graph(verdict, scene, planner.ways_in_graph(), states)
              : judge_in_puzzle(verdict, *scene.puzzle, boards, progress);
  verdict.finding = finding_of(verdict, outcome.status, states.size());
  if (scene.puzzle && scene.puzzle->is_solvable() && !verdict.shortest && verdict.fault.empty() &&
      outcome.status != Status::Limit)
    verdict.finding = verdict.cost ? Verdict::Finding::Unproven : Verdict::Finding::Missed;
  if (lacks_graph(scene)) {
    verdict.finding = Verdict::Finding::NoMap;
    verdict.shortest.reset();
  }
  return verdict;
}

}  // namespace pathscope
