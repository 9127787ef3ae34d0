// Places agents by a seed, or from a scenario.
#pragma once

#include <span>

#include "world/maps/grid.hpp"
#include "world/maps/grid_world.hpp"
#include "world/maps/motion/fleet_scene.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

// Drops the last agents, or adds new ones, until there are `count`. New ones stand in the map's
// largest connected part, and share no start and no goal. Throws InputError if that is too small.
std::vector<AgentTask> with_random_agents(std::vector<AgentTask> agents, int count,
                                          const Grid& grid, int seed);

// Gives the map `count` agents: the first rows of a scenario, or else its own and random ones.
// Without a count it takes all rows, or leaves the map as it is.
void choose_agents(GridWorld& map, std::span<const Query> scenario, std::optional<int> count,
                   int seed);

}  // namespace pathscope
