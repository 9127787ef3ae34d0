// The part of a scene that only the planning for many agents uses.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "base/memory/shared_value.hpp"
#include "base/parameter.hpp"

namespace pathscope {

constexpr int kMostFleetAgents = 10'000;
constexpr int kLongestPlan = 60'000;  // in time steps

struct AgentTask {
  Cell start;
  Cell goal;

  friend bool operator==(const AgentTask&, const AgentTask&) = default;
};

// An agent's cell at each time from 0. It then stays in the last one.
using TimedPath = std::vector<Cell>;
// A path for each agent. An empty path means that the agent has none.
using FleetPlan = std::vector<TimedPath>;

// The path must not be empty.
inline Cell cell_at_time(const TimedPath& path, int time) {
  return time < std::ssize(path) ? path[time] : path.back();
}

// The last time of the longest path.
int last_time_of(const FleetPlan& plan);
// Throws InputError for a plan that is beyond the limits.
void check_plan_size(const FleetPlan& plan);

// Two agents in one cell, or two that swap cells. Agents count from 0.
struct Conflict {
  int agent;
  int other;
  int time;
  Cell cell;  // where `agent` is at that time
  // Set for a swap: `agent` has come from this cell, and `other` has gone to it.
  std::optional<Cell> from = {};

  friend bool operator==(const Conflict&, const Conflict&) = default;
};

// Another program's plan. Nothing in it is assumed to be correct.
struct GivenPlan {
  FleetPlan paths;
  std::vector<std::string> names = {};  // what its file calls the agents, if it names them
  bool has_map = true;                  // otherwise nothing can be said about walls
  bool has_goals = true;  // otherwise the agents' starts and goals are only the paths' own ends

  friend bool operator==(const GivenPlan&, const GivenPlan&) = default;
};

enum class FleetMethod { Independent, Prioritized, Cbs, Lacam, Given };
inline constexpr std::array kFleetPlanners = {FleetMethod::Independent, FleetMethod::Prioritized,
                                              FleetMethod::Cbs, FleetMethod::Lacam};

struct FleetScene {
  FleetMethod method = FleetMethod::Lacam;
  bool prefers_cardinal = true;
  bool takes_bypasses = true;
  bool swaps = true;
  double time_limit = 10;   // seconds
  int memory_limit = 1024;  // MiB
  // The agents that plan first, from 0. The others follow by their numbers.
  std::vector<int> order = {};
  SharedValue<GivenPlan> given = {};  // kept while a method plans, so that the user can go back

  friend bool operator==(const FleetScene&, const FleetScene&) = default;
};

const Parameters<FleetScene>& fleet_parameters();
// The id and the label of a method.
const Choice& choice_of(FleetMethod method);
// One of the four that plan, by its id in any letter case.
std::optional<FleetMethod> fleet_method_named(std::string_view id);

// Each of `count` agents once, in the order in which they plan.
std::vector<int> priority_order(const FleetScene& fleet, int count);

}  // namespace pathscope
