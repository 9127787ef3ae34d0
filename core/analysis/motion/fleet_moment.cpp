#include "analysis/motion/fleet_moment.hpp"

#include "analysis/motion/fleet_words.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

FleetMoment independent_moment(const FleetRun& run, int step) {
  FleetMoment moment = {.paths = paths_of_searches(run, step), .line = 1, .agent = step - 1};
  moment.conflicts = find_conflicts(run.grid, moment.paths);
  moment.sentence = fmt::format("Agent {} takes a shortest path, of {}.", step,
                                counted(moment.paths[step - 1].size() - 1, "move"));
  const auto own = std::ranges::find(moment.conflicts, step - 1, &Conflict::other);
  if (own == moment.conflicts.end()) return moment;
  moment.conflict = *own;
  moment.time = own->time;
  moment.sentence += " " + conflict_in_words(run, moment.paths, *own);
  return moment;
}

// Why one of the moves out of a node is not opened. Empty if all are.
std::string about_reserved_move(const FleetRun& run, const FleetPlan& paths, TimedNode node) {
  const Cell here = run.floor->cell(node.place);
  for (std::size_t other = 0; other < paths.size(); ++other) {
    if (paths[other].empty()) continue;
    const Cell now = cell_at_time(paths[other], node.time);
    const Cell next = cell_at_time(paths[other], node.time + 1);
    if (next == here)
      return fmt::format("Agent {} is about to come here, so it can neither wait nor swap with it.",
                         other + 1);
    if (length_of(next - here) == 1)
      return fmt::format("It cannot go to {}, where agent {} {} at time {}.", to_text(next),
                         other + 1, now == next ? "stands" : "is", node.time + 1);
  }
  return "";
}

FleetMoment prioritized_moment(const FleetRun& run, int step) {
  const std::vector<AgentSearch>& searches = run.log.searches;
  const auto search = std::ranges::lower_bound(searches, std::size_t(step), {}, &AgentSearch::last);
  const bool fails = run.end.kind == FleetEnd::Kind::OrderFails && !run.log.is_cut_short;
  const bool is_last = search->last == std::size_t(step) && (!search->route.empty() || fails);
  const TimedNode node = run.log.expanded[step - 1];
  FleetMoment moment = {.paths = paths_of_searches(run, search - searches.begin() + is_last),
                        .line = 5,
                        .time = node.time,
                        .agent = search->agent,
                        .searched = expansions_of(run, *search).first(step - search->first)};
  const std::string expansion = fmt::format("Agent {} expands {} at time {}", search->agent + 1,
                                            to_text(run.floor->cell(node.place)), node.time);
  if (is_last && !search->route.empty()) {
    moment.line = 4;
    moment.sentence = fmt::format(
        "{}. That is its goal, and no agent before it comes there later. After {} it reserves its "
        "path.",
        expansion, counted(moment.searched.size(), "expansion"));
  } else if (is_last) {
    moment.line = 6;
    moment.sentence = expansion + ". No open node is left, so it has no path.";
  } else if (node.place == run.floor->place(run.agents[search->agent].goal)) {
    moment.sentence = fmt::format(
        "{}. That is its goal, but it cannot stay: another agent passes there at time {}.",
        expansion, node.f - 1);
  } else {
    const std::string f =
        node.f == node.time + node.h
            ? fmt::format("f = time + h = {} + {} = {}.", node.time, node.h, node.f)
            : fmt::format("h = {}, but its goal is free only from time {}, so f = {}.", node.h,
                          node.f, node.f);
    moment.sentence = fmt::format("{}: {}{}", expansion, f,
                                  and_then(about_reserved_move(run, moment.paths, node)));
  }
  return moment;
}

FleetMoment planning_moment(const FleetRun& run, int step) {
  switch (run.method()) {
    case FleetMethod::Independent: return independent_moment(run, step);
    case FleetMethod::Prioritized: return prioritized_moment(run, step);
    case FleetMethod::Cbs: return cbs_moment(run, step);
    default: return lacam_moment(run, step);
  }
}

FleetMoment result_moment(const FleetRun& run) {
  const bool has_last_step = run.log.steps > 0 && !run.log.is_cut_short;
  const FleetMoment last = has_last_step ? planning_moment(run, run.log.steps) : FleetMoment();
  // A failed order shows the paths that were reserved, and where the last agent has searched.
  FleetMoment moment = run.end.kind == FleetEnd::Kind::OrderFails ? last : FleetMoment();
  moment.paths.resize(run.agents.size());
  moment.sentence = fleet_explanation(run);
  if (!run.end.found()) return moment;
  moment.paths = run.plan;
  moment.conflicts = run.check.conflicts;
  moment.node = last.node;
  moment.pushes = last.pushes;
  const std::vector<std::string>& lines = info_of(run.method()).pseudocode;
  for (int line = 0; line < std::ssize(lines); ++line) {
    if (contains(lines[line], "return")) moment.line = line;
  }
  if (!run.check.faults.empty()) {
    moment.agent = run.check.faults.front().agent;
    moment.time = run.check.faults.front().time;
  } else if (!moment.conflicts.empty()) {
    moment.conflict = moment.conflicts.front();
    moment.time = moment.conflict->time;
  }
  return moment;
}

}  // namespace

FleetPlan paths_of_searches(const FleetRun& run, std::size_t count) {
  FleetPlan paths(run.agents.size());
  for (const AgentSearch& search : std::span(run.log.searches).first(count))
    paths[search.agent] = run.floor->cells(search.route);
  return paths;
}

FleetMoment moment_at(const FleetRun& run, int step) {
  if (step >= result_step_of(run)) return result_moment(run);
  if (step > 0) return planning_moment(run, step);
  return {.paths = FleetPlan(run.agents.size()),
          .sentence = fmt::format("{}, and no path yet. {}", counted(run.agents.size(), "agent"),
                                  info_of(run.method()).summary),
          .line = 0};
}

}  // namespace pathscope
