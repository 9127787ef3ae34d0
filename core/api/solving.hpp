// What Solver and Session share.
#pragma once

#include "catalog/maps/prepared_map.hpp"
#include "pathscope/pathscope.hpp"

namespace pathscope {

struct Solver::Prepared {
  explicit Prepared(const MapScene& map) : Prepared(map, PreparedMap(map)) {}
  Prepared(MapScene map, PreparedMap ready) : scene(std::move(map)), planner(std::move(ready)) {
    planner.warm_up(workspace);
  }

  MapScene scene;  // with the settings as they were given
  PreparedMap planner;
  Workspace workspace;
};

// All of these throw InputError.
MapScene with_search_settings(const MapScene& map, const Settings& settings);
Cell standing_place(const PreparedMap& planner, Position position);
// The goal, or a cell within the tolerance of it on which the agent can stand.
Cell ending_place(const PreparedMap& planner, Cell start, Position position);

// Returns false if the key is not a setting of the search.
bool set_search_key(Scene& scene, const std::string& key, const std::string& value);

std::vector<Waypoint> waypoints_of(const Path& path);

// Leaves the cost empty, as the validator gives that.
Solution solution_from(const Outcome& outcome);

}  // namespace pathscope
