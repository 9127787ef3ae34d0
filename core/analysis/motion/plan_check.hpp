// The validator of plans for many agents. It shares no code with the planners.
#pragma once

#include <span>

#include "base/progress.hpp"
#include "world/maps/grid.hpp"
#include "world/maps/motion/fleet_scene.hpp"

namespace pathscope {

constexpr std::size_t kMostConflicts = 100'000;

// What is wrong with one agent's path, whatever the others do.
struct PathFault {
  enum class Kind { NoPath, WrongStart, Wall, Jump, WrongGoal };

  Kind kind;
  int agent;
  int time = 0;
};

struct PlanCheck {
  std::vector<Conflict> conflicts;  // the earliest first, and kMostConflicts at the most
  std::vector<PathFault> faults;    // the first of each agent, the earliest first

  std::vector<int> costs;                    // each agent's time of its last arrival
  std::vector<std::optional<int>> shortest;  // its cost if it were alone; unset without a way
  std::int64_t sum_of_costs = 0;
  std::optional<std::int64_t> lower_bound;  // the sum of `shortest`
  int makespan = 0;

  bool is_valid() const { return conflicts.empty() && faults.empty(); }
  // Unset for an agent whose path has a fault.
  std::optional<int> delay(int agent) const;
};

// The time from which the agent stays in the path's last cell. That is its cost.
int last_arrival_of(const TimedPath& path);

// `plan` has a path for each agent, which may be empty.
PlanCheck check_plan(const Grid& grid, std::span<const AgentTask> agents, const FleetPlan& plan,
                     Progress* progress = nullptr);

// Each pair of agents counts once at each time. Empty paths, and cells outside the map, are
// skipped.
std::vector<Conflict> find_conflicts(const Grid& grid, const FleetPlan& plan,
                                     Progress* progress = nullptr);

}  // namespace pathscope
