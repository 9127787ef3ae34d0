#include "analysis/motion/fleet_moment.hpp"
#include "analysis/motion/fleet_words.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

// The node's paths, their conflicts, and the constraints on them.
FleetMoment state_of_node(const FleetRun& run, int index) {
  FleetMoment moment = {.paths = paths_of_searches(run, run.agents.size()), .node = index};
  std::vector<bool> is_planned_again(run.agents.size());
  for (; index > 0; index = run.log.tree[index].parent) {
    const ConstraintNode& node = run.log.tree[index];
    const int agent = node.constraint.agent;
    if (!node.is_bypass) moment.constraints.push_back(node.constraint);
    if (!is_planned_again[agent])
      moment.paths[agent] = run.floor->cells(run.log.searches[node.search].route);
    is_planned_again[agent] = true;
  }
  moment.conflicts = find_conflicts(run.grid, moment.paths);
  return moment;
}

std::string constraint_in_words(const Floor& floor, const Constraint& constraint) {
  const std::string cell = to_text(floor.cell(constraint.place));
  return fmt::format(
      "agent {} may not {} at time {}", constraint.agent + 1,
      constraint.from == kNoPlace
          ? "be at " + cell
          : fmt::format("come from {} to {}", to_text(floor.cell(constraint.from)), cell),
      constraint.time);
}

std::string cost_and_conflicts(const ConstraintNode& node) {
  return fmt::format("costs {} and has {}", with_commas(node.cost),
                     node.conflicts > 0 ? counted(node.conflicts, "conflict") : "no conflict");
}

std::string cardinality_in_words(const ConstraintNode& node) {
  if (!node.forced_agents) return "It is the earliest conflict.";
  return std::array{
      "The conflict is non-cardinal: each agent can avoid it at no cost.",
      "The conflict is semi-cardinal: only one agent can avoid it at no cost.",
      "The conflict is cardinal: it costs either agent more to avoid it."}[*node.forced_agents];
}

FleetMoment making_of(const FleetRun& run, int index) {
  const ConstraintNode& node = run.log.tree[index];
  FleetMoment moment = state_of_node(run, index);
  if (index == 0) {
    moment.line = 1;
    moment.sentence =
        fmt::format("Node 1, the root, has no constraint. It {}.", cost_and_conflicts(node));
    return moment;
  }
  const AgentSearch& search = run.log.searches[node.search];
  moment.agent = search.agent;
  moment.searched = expansions_of(run, search);
  moment.replaced = state_of_node(run, node.parent).paths[search.agent];
  moment.time = node.constraint.time;
  moment.line = search.route.empty() ? 6 : node.is_bypass ? 7 : 8;
  const std::string searching = fmt::format(
      "{} {}. Its search expands {}",
      node.is_bypass ? "CBS tries the constraint that"
                     : fmt::format("Node {} adds the constraint that", index + 1),
      constraint_in_words(*run.floor, node.constraint), counted(moment.searched.size(), "node"));
  if (search.route.empty()) {
    moment.sentence = searching + " and finds no path, so this branch ends.";
  } else if (node.is_bypass) {
    moment.sentence = fmt::format(
        "{} and finds a bypass: a path of the same cost with fewer conflicts. Node {} takes it in "
        "place of node {}, without the constraint. It {}.",
        searching, index + 1, node.parent + 1, cost_and_conflicts(node));
  } else {
    moment.sentence =
        fmt::format("{}, and the agent's cost {} {}. The node {}.", searching,
                    search.route.size() == moment.replaced.size() ? "stays" : "rises to",
                    search.route.size() - 1, cost_and_conflicts(node));
  }
  return moment;
}

FleetMoment taking_of(const FleetRun& run, int index) {
  const ConstraintNode& node = run.log.tree[index];
  FleetMoment moment = state_of_node(run, index);
  moment.conflict = node.conflict;
  moment.line = node.conflict ? 5 : 4;
  moment.time = node.conflict ? node.conflict->time : 0;
  moment.sentence = fmt::format(
      "CBS takes node {}, as no open node costs less than its {}. {}", index + 1,
      with_commas(node.cost),
      node.conflict
          ? conflict_in_words(run, moment.paths, *node.conflict) + " " + cardinality_in_words(node)
          : "It has no conflict, so its paths are the plan.");
  return moment;
}

}  // namespace

FleetMoment cbs_moment(const FleetRun& run, int step) {
  const auto agents = static_cast<int>(run.agents.size());
  if (step > agents) {
    const int index = run.log.node_of_step[step - agents - 1];
    return run.log.tree[index].made_at == step ? making_of(run, index) : taking_of(run, index);
  }
  FleetMoment moment = {.paths = paths_of_searches(run, step), .line = 0, .agent = step - 1};
  moment.conflicts = find_conflicts(run.grid, moment.paths);
  moment.sentence = fmt::format("For the root, agent {} takes a shortest path, of {}.", step,
                                counted(moment.paths[step - 1].size() - 1, "move"));
  return moment;
}

FleetMoment node_moment(const FleetRun& run, int index, int step) {
  const ConstraintNode& node = run.log.tree[index];
  FleetMoment moment = making_of(run, index);
  if (index > 0)
    moment.sentence = fmt::format("In node {}: {} {}", node.parent + 1,
                                  conflict_in_words(run, state_of_node(run, node.parent).paths,
                                                    *run.log.tree[node.parent].conflict),
                                  moment.sentence);
  if (node.taken_at > step || !node.conflict) return moment;
  moment.conflict = node.conflict;
  if (index == 0) moment.time = node.conflict->time;
  moment.sentence +=
      fmt::format(" The conflict that CBS picks in it: {} {}",
                  conflict_in_words(run, moment.paths, *node.conflict), cardinality_in_words(node));
  return moment;
}

}  // namespace pathscope
