// Turns what a program hands to fleet.hpp into a scene. All of these throw InputError.
#pragma once

#include <pathscope/fleet.hpp>

#include "world/maps/grid_world.hpp"
#include "world/maps/query.hpp"
#include "world/scene.hpp"

namespace pathscope {

MapScene scene_of_fleet(const Map& map, const std::vector<FleetAgent>& agents);
GivenPlan plan_of_paths(const FleetPaths& paths);
// `scenario` has the rows that the key "agents" takes from, if the scene came from such a file.
MapScene with_fleet_settings(const Scene& whole, const Settings& settings,
                             std::span<const Query> scenario = {});

}  // namespace pathscope
