// What the planning for many agents did in each step, so that it can be shown again.
#pragma once

#include <limits>
#include <optional>

#include "motion/fleets/floor.hpp"
#include "world/maps/motion/fleet_scene.hpp"

namespace pathscope {

// One node that a search in space and time has expanded.
struct TimedNode {
  Place place;
  int time;
  int h;
  int f;  // time + h, or later if the goal is not free by then
};

// One agent's search. Its expansions are FleetLog::expanded, from `first` up to `last`.
struct AgentSearch {
  int agent;
  std::size_t first = 0;
  std::size_t last = 0;
  Route route = {};  // empty if it found none
};

// The agent may not be at the place at that time. With `from`, only the move from there is
// forbidden.
struct Constraint {
  int agent = -1;
  int time = 0;
  Place place = kNoPlace;
  Place from = kNoPlace;
};

// A node of CBS's tree of constraints.
struct ConstraintNode {
  static constexpr int kNever = std::numeric_limits<int>::max();

  int parent = -1;
  Constraint constraint = {};
  bool is_bypass = false;  // it has the path that was found under `constraint`, but not that
  int search = -1;         // in FleetLog::searches; the root has the first for each agent
  int cost = 0;
  int conflicts = 0;
  int made_at = 0;  // steps count from 1
  int taken_at = kNever;
  std::array<int, 2> children = {-1, -1};

  // These are set when it is taken.
  std::optional<Conflict> conflict = {};
  // How many of the two agents cannot avoid the conflict at their cost; unset if not asked.
  std::optional<int> forced_agents = {};
};

// In PIBT, an agent has wanted the place of another. In a pull, it backs away and the other
// follows.
struct AgentPush {
  enum class Kind : std::uint8_t { Moved, Stuck, Pulled };

  int by;
  int agent;
  Kind kind;
};

// The places of all agents at one time.
struct Configuration {
  int parent;
  int time;
  int made_by;  // in FleetLog::joint_steps, or -1 for the first
  std::vector<Place> places;
};

// One try of LaCAM to move all agents.
struct JointStep {
  enum class Result { New, Known, Failed, Exhausted };

  int from;
  int to;  // equal to `from` unless the result is New or Known
  Result result;
  std::vector<std::pair<int, Place>> fixed = {};  // the agents whose next place was laid down
  std::vector<AgentPush> pushes = {};
};

struct FleetLog {
  int steps = 0;
  bool is_cut_short = false;  // the planning went on beyond the memory for recording it

  std::vector<TimedNode> expanded;
  std::vector<AgentSearch> searches;
  std::vector<ConstraintNode> tree;
  std::vector<int> node_of_step;  // from the step that makes the root
  std::vector<Configuration> configurations;
  std::vector<JointStep> joint_steps;

  std::size_t bytes = 0;  // roughly
};

}  // namespace pathscope
