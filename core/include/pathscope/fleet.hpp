// Paths for many agents that must not collide. What this header declares keeps working in every
// later release. docs/library-motion.md has an example and the settings.
//
// In each time step an agent makes one of four moves, or waits. Two agents may not be in one cell,
// nor swap cells. An agent stays at its goal. Bad input throws Error.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pathscope/pathscope.hpp"

namespace pathscope {
inline namespace v1 {

struct FleetAgent {
  Position start = {};
  Position goal = {};
};

// For each agent, its cell at each time from 0. It then stays in the last one.
using FleetPaths = std::vector<std::vector<Position>>;

// Agents count from 0 in the fields, and from 1 in messages.
struct FleetConflict {
  int first = 0;
  int second = 0;
  int time = 0;
  Position at;                   // where `first` is at that time
  std::optional<Position> from;  // for a swap: `first` has come from here, and `second` gone there
  std::string message;
};

// The first thing that is wrong with one agent's path.
struct FleetFault {
  std::string type;  // "no_path", "wrong_start", "wall", "illegal_move" or "wrong_goal"
  int agent = 0;
  int time = 0;
  std::string message;
};

// Its numbers come from a validator that shares no code with the planners.
struct FleetResult {
  // NoPath means that no plan exists. If that is not proved, it is Limit.
  Solution::Status status = Solution::Status::Limit;
  bool valid = false;  // there is a plan, and it has no conflict and no fault
  FleetPaths paths;    // empty without a plan

  std::optional<std::int64_t> sum_of_costs;  // an agent's cost is the time of its last arrival
  std::optional<std::int64_t> lower_bound;   // the sum if each agent were alone
  std::optional<int> makespan;               // the highest cost
  std::vector<std::optional<int>> delays;    // each agent's cost, less its cost alone
  std::vector<FleetConflict> conflicts;      // the earliest first, and 100,000 at the most
  std::vector<FleetFault> faults;

  std::string algorithm;
  std::string guarantee;
  std::string headline;
  std::string explanation;
  std::uint64_t steps = 0;  // of the planning
  double seconds = 0;
};

// The keys of `settings` are "algorithm" (independent, prioritized, cbs, or by default lacam),
// "seed", "time_limit", "memory_limit", "cardinal", "bypass" and "swap". "agents" drops agents, or
// adds random ones, until there are that many.
FleetResult solve_fleet(const Map& map, const std::vector<FleetAgent>& agents,
                        const Settings& settings = {});

// Checks any plan.
FleetResult check_fleet(const Map& map, const std::vector<FleetAgent>& agents,
                        const FleetPaths& paths);

// The planning, step by step. It copies what it is given, and serves one thread at a time. One that
// was moved from may only be assigned to or destroyed.
class FleetSession {
 public:
  FleetSession(const Map& map, const std::vector<FleetAgent>& agents,
               const Settings& settings = {});
  // A scenario, a scene or "example:NAME". "agents" takes a scenario's first rows.
  // This reads files, and so needs the target pathscope::core.
  static FleetSession load(const std::string& path, const Settings& settings = {});
  FleetSession(FleetSession&& other) noexcept;
  FleetSession& operator=(FleetSession&& other) noexcept;
  ~FleetSession();

  // Takes one step of the planning. False once that has ended. Only the time within these calls
  // counts toward the limit.
  bool step();
  bool done() const;
  std::uint64_t steps() const;

  std::vector<FleetAgent> agents() const;
  // The paths that it is working on, which may conflict or stop short. An agent may have none.
  FleetPaths paths() const;

  // Takes the steps that are left.
  FleetResult finish();

 private:
  friend struct Access;
  struct State;
  explicit FleetSession(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace v1
}  // namespace pathscope
