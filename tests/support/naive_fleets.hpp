// Answers for many agents that owe nothing to the planners or to the validator, and scenes for
// them.
#pragma once

#include "base/random.hpp"
#include "world/maps/grid_world.hpp"

namespace pathscope {

// By Dijkstra's search over the joint states of all agents. Nothing if there is no plan.
std::optional<int> lowest_sum_by_joint_search(const Grid& grid,
                                              const std::vector<AgentTask>& agents);

// By looking at every pair of agents at every time.
std::vector<Conflict> conflicts_pair_by_pair(const FleetPlan& plan);

// `rows` is a text map with `/` between its rows.
MapScene fleet_on(const std::string& rows, const std::vector<AgentTask>& agents,
                  FleetMethod method);
// Two to four agents among random walls, on up to 12 cells. It may have no plan.
MapScene tiny_fleet(Random& random);

// The lowest sums of costs for the first agents of Moving AI's scenarios, by CBSH2-RTC.
struct PublishedSum {
  std::string map;
  int agents;
  int sum;
};
std::vector<PublishedSum> published_sums();

// These need the public data.
std::string fleet_scenario(const std::string& map);
MapScene benchmark_fleet(const std::string& map, int agents, FleetMethod method);

}  // namespace pathscope
