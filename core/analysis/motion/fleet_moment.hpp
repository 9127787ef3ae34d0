// What there is to see at one step of the planning for many agents, whatever the method.
#pragma once

#include "analysis/motion/fleet_run.hpp"

namespace pathscope {

// A push in the time step that begins at `time`.
struct TimedPush : AgentPush {
  int time;
};

// It points into its run, which must outlive it.
struct FleetMoment {
  FleetPlan paths;  // so far
  std::vector<Conflict> conflicts = {};
  std::string sentence = {};
  int line = -1;  // of the pseudocode
  int time = 0;   // in the plan, that the step is about

  std::optional<int> agent = {};  // whom the step is about
  std::span<const TimedNode> searched = {};
  TimedPath replaced = {};                   // the agent's path before this search
  std::optional<int> node = {};              // of CBS's tree
  std::optional<Conflict> conflict = {};     // that the step is about
  std::vector<Constraint> constraints = {};  // the newest first
  std::vector<TimedPush> pushes = {};        // the earliest first
};

// Step 0 is before the planning, and this one shows its result.
inline int result_step_of(const FleetRun& run) {
  return run.log.steps > 0 ? run.log.steps + 1 : 0;
}

FleetMoment moment_at(const FleetRun& run, int step);

// These are for recorded steps of one method each, from 1.
FleetMoment cbs_moment(const FleetRun& run, int step);
FleetMoment lacam_moment(const FleetRun& run, int step);

// A node of CBS's tree, as far as it is known at `step`: the conflict that it comes from, its
// constraint and the search that followed.
FleetMoment node_moment(const FleetRun& run, int node, int step);

inline std::span<const TimedNode> expansions_of(const FleetRun& run, const AgentSearch& search) {
  return std::span(run.log.expanded).subspan(search.first, search.last - search.first);
}

// The paths of the first `count` searches, by agent.
FleetPlan paths_of_searches(const FleetRun& run, std::size_t count);

}  // namespace pathscope
