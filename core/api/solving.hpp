// What Solver and Session share.
#pragma once

#include "catalog/maps/prepared_map.hpp"
#include "pathscope/pathscope.hpp"

namespace pathscope {

// All of these throw InputError.
MapScene with_search_settings(const MapScene& map, const Settings& settings);
Cell standing_place(const PreparedMap& planner, Position position);
// The goal, or a cell within the tolerance of it on which the agent can stand.
Cell ending_place(const PreparedMap& planner, Cell start, Position position);

// The terrain of a cost that a program gives for a cell. Infinity is a wall.
Terrain terrain_given(Position cell, double cost);

// Returns false if the key is not a setting of the search.
bool set_search_key(Scene& scene, const std::string& key, const std::string& value);

std::vector<Waypoint> waypoints_of(const Path& path);

// Leaves the cost empty, as the validator gives that.
Solution solution_from(const Outcome& outcome);

}  // namespace pathscope
