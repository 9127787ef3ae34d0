// A map's agents. The first goes from the map's start to its goal. Fields and fleets share them.
#pragma once

#include <span>

#include "world/maps/grid_world.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

// Empty on a map without a start and a goal.
std::vector<AgentTask> agents_of(const GridWorld& map);
// The first counts even if it has not been placed yet.
int agent_count_of(const GridWorld& map);
// There must be at least one. Throws InputError for more than kMostFleetAgents.
void set_agents(GridWorld& map, std::span<const AgentTask> agents);
// The later agents move up by one. The only agent stays.
void remove_agent(GridWorld& map, int agent);

// The map as a fleet sees it: a cell that a shape reaches into is a wall, so no plan runs into one.
Grid fleet_grid(const GridWorld& map);

// Makes a bare path the given plan, of the map's only agent. Throws InputError if it is too long.
void take_path_as_plan(GridWorld& map, const CellTrace& trace);

// The first `count` rows of a scenario. Throws InputError if it has fewer.
std::vector<AgentTask> agents_of_scenario(std::span<const Query> rows, int count);

}  // namespace pathscope
