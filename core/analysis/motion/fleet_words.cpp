#include "analysis/motion/fleet_words.hpp"

#include "base/text.hpp"

namespace pathscope {
namespace {

// The agent's number, with its name in the file of a given plan.
std::string numbered(const FleetRun& run, int agent) {
  if (!run.is_given() || agent >= std::ssize(run.scene.fleet.given->names) ||
      run.scene.fleet.given->names[agent].empty())
    return std::to_string(agent + 1);
  return fmt::format("{} ({} in the file)", agent + 1,
                     in_quotes(run.scene.fleet.given->names[agent]));
}

// The one of the two that stood at the end of its path before the other came, if either did.
std::optional<int> parked_agent_in(const FleetPlan& plan, const Conflict& conflict) {
  for (const int agent : {conflict.agent, conflict.other}) {
    if (last_arrival_of(plan[agent]) < conflict.time) return agent;
  }
  return std::nullopt;
}

std::string why_no_plan(const FleetRun& run) {
  using enum FleetEnd::Kind;
  const auto [kind, agent, other] = run.end;
  const std::string method = choice_of(run.method()).label;
  const std::string doubt =
      run.method() == FleetMethod::Lacam
          ? "That does not show that there is no plan."
          : "That does not show that there is no plan. LaCAM copes with more agents.";
  switch (kind) {
    case SharedStart:
      return fmt::format("Agents {} and {} both start at {}.", agent + 1, other + 1,
                         to_text(run.agents[agent].start));
    case SharedGoal:
      return fmt::format("Agents {} and {} both have the goal {}, and only one can stay there.",
                         agent + 1, other + 1, to_text(run.agents[agent].goal));
    case CutOff:
      return fmt::format("Even alone, agent {} has no way from {} to {} with four moves.",
                         agent + 1, to_text(run.agents[agent].start),
                         to_text(run.agents[agent].goal));
    case Exhausted:
      return fmt::format("{} has tried everything, in {}. The agents cannot get past each other.",
                         method, counted(run.steps, "step"));
    case OrderFails:
      return fmt::format(
          "Agent {} has no path round those that planned before it. That does not show that there "
          "is no plan: another order may work, and so may CBS or LaCAM.",
          agent + 1);
    case OutOfTime:
      return fmt::format("{} found no plan within {:g} s, in {}. {}", method,
                         run.scene.fleet.time_limit, counted(run.steps, "step"), doubt);
    case OutOfMemory:
      if (run.steps == 0)
        return fmt::format(
            "The agents' tables of distances need more than {} MiB. That does not show that there "
            "is no plan.",
            with_commas(memory_limit_of(run.scene.fleet) >> 20));
      return fmt::format("{} found no plan within {} MiB, in {}. {}", method,
                         with_commas(memory_limit_of(run.scene.fleet) >> 20),
                         counted(run.steps, "step"), doubt);
    default: return "A path would take more than 60,000 time steps.";
  }
}

std::string about_conflicts(const FleetRun& run) {
  const std::vector<Conflict>& conflicts = run.check.conflicts;
  std::string words = (conflicts.size() > 1 ? "The first conflict: " : "") +
                      conflict_in_words(run, run.plan, conflicts.front());
  if (!run.is_given() || !run.check.faults.empty()) return words;
  const auto meets_parked = [&](const Conflict& any) {
    return parked_agent_in(run.plan, any).has_value();
  };
  if (std::ranges::all_of(conflicts, meets_parked))
    words +=
        " It has no other kind of conflict, as when a planner ends at the goal though another "
        "agent must pass there later, or lets agents leave at their goals.";
  if (std::ranges::all_of(conflicts, [](const Conflict& any) { return any.from.has_value(); }))
    words += " It has no other kind of conflict, as when a planner has no test for swaps.";
  return words;
}

// Then the plan may well be right, under other rules than ours.
bool has_only_diagonal_faults(const FleetRun& run) {
  const auto is_diagonal = [&](const PathFault& fault) {
    const TimedPath& path = run.plan[fault.agent];
    return fault.kind == PathFault::Kind::Jump &&
           length_of(path[fault.time] - path[fault.time - 1]) < 1.5;
  };
  return !run.check.faults.empty() && std::ranges::all_of(run.check.faults, is_diagonal);
}

std::string about_cost(const FleetRun& run) {
  const PlanCheck& check = run.check;
  const std::string arrival = fmt::format(
      "There is no conflict, and the last agent arrives at time {}.", with_commas(check.makespan));
  if (!run.is_proved())
    return arrival +
           (run.scene.fleet.given->has_map
                ? " The plan came without its scenario, so no start and no goal is checked."
                : " The plan came without its map, so no wall is checked.");
  const std::int64_t delay = check.sum_of_costs - *check.lower_bound;
  if (delay == 0) return arrival + " No agent is delayed, so no plan is cheaper.";
  return fmt::format(
      "{} The delays add {} to the lower bound of {}, which the agents would cost alone. {}",
      arrival, with_commas(delay), with_commas(*check.lower_bound),
      run.method() == FleetMethod::Cbs ? "CBS guarantees that no plan is cheaper."
                                       : "A cheaper plan may exist.");
}

}  // namespace

std::string conflict_in_words(const FleetRun& run, const FleetPlan& plan,
                              const Conflict& conflict) {
  const std::string both =
      fmt::format("Agents {} and {}", numbered(run, conflict.agent), numbered(run, conflict.other));
  if (conflict.from)
    return fmt::format("{} swap {} and {} between times {} and {}.", both, to_text(*conflict.from),
                       to_text(conflict.cell), conflict.time - 1, conflict.time);
  const auto parked = parked_agent_in(plan, conflict);
  return fmt::format("{} are both at {} at time {}{}.", both, to_text(conflict.cell), conflict.time,
                     parked ? fmt::format(", where agent {} has come to stay", *parked + 1) : "");
}

std::string fault_in_words(const FleetRun& run, const PathFault& fault) {
  using enum PathFault::Kind;
  const std::string agent = "Agent " + numbered(run, fault.agent);
  if (fault.kind == NoPath) return agent + " has no path.";
  const TimedPath& path = run.plan[fault.agent];
  const AgentTask& task = run.agents[fault.agent];
  const std::string cell = to_text(path[fault.time]);
  if (fault.kind == WrongStart)
    return fmt::format("{} begins at {}, but its start is {}.", agent, cell, to_text(task.start));
  if (fault.kind == WrongGoal)
    return fmt::format("{} ends at {}, but its goal is {}.", agent, cell, to_text(task.goal));
  if (fault.kind == Wall)
    return fmt::format("{} is at {} at time {}, which is {}.", agent, cell, fault.time,
                       run.grid.contains(path[fault.time]) ? "a wall" : "outside the map");
  return fmt::format("{} goes from {} to {} at time {}, which is none of the four moves.", agent,
                     to_text(path[fault.time - 1]), cell, fault.time);
}

const char* fault_id(PathFault::Kind kind) {
  return std::array{"no_path", "wrong_start", "wall", "illegal_move",
                    "wrong_goal"}[static_cast<int>(kind)];
}

std::string fleet_headline(const FleetRun& run) {
  using enum FleetEnd::Kind;
  const PlanCheck& check = run.check;
  if (run.end.proves_no_plan()) return "No plan exists";
  if (run.end.kind == OrderFails) return "This order fails";
  if (run.end.kind == OutOfTime) return "Stopped at the time limit";
  if (run.end.kind == OutOfMemory) return "Stopped at the memory limit";
  if (!run.end.found()) return "Stopped at the limit";
  if (has_only_diagonal_faults(run)) return "The plan has diagonal moves";
  if (!check.faults.empty()) return counted(check.faults.size(), "faulty path");
  if (check.conflicts.size() == kMostConflicts) return "100,000 conflicts or more";
  if (!check.conflicts.empty()) return counted(check.conflicts.size(), "conflict");
  return "Sum of costs " + with_commas(check.sum_of_costs);
}

std::string fleet_explanation(const FleetRun& run) {
  if (!run.end.found()) return why_no_plan(run);
  if (run.check.is_valid()) return about_cost(run);
  if (run.check.faults.empty()) return about_conflicts(run);
  return fault_in_words(run, run.check.faults.front()) +
         (has_only_diagonal_faults(run) ? " A plan for eight moves cannot be judged here." : "") +
         and_then(run.check.conflicts.empty() ? "" : about_conflicts(run));
}

}  // namespace pathscope
