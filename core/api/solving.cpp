#include "api/solving.hpp"

#include "analysis/prepared_world.hpp"
#include "api/access.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "world/maps/games/layout_keys.hpp"
#include "world/maps/games/unit.hpp"

namespace pathscope {

bool set_search_key(Scene& scene, const std::string& key, const std::string& value) {
  PaneSettings& settings = scene.pane();
  if (key == "algorithm") {
    settings.choose(value);
  } else if (key == "heuristic") {
    settings.heuristic = value;
  } else if (key == "partition") {
    settings.partition = value;
  } else if (const auto* setting = find_parameter(search_parameters(), key)) {
    setting->set(settings, setting->parse(value, scene.world().scale()));
  } else if (key == "unit_cost") {
    set_unit_cost(settings.agent, value, scene.world().decor);
  } else if (key == "grid" || key == "link") {
    set_layout_key(scene, key, value);
  } else if (key == "seed") {
    const auto* seed = find_parameter(scene_parameters(), key);
    seed->set(scene, seed->parse(value));
  } else {
    return false;
  }
  return true;
}

MapScene with_search_settings(const MapScene& map, const Settings& settings) {
  Scene scene = map;
  for (const auto& [key, value] : settings) {
    if (!set_search_key(scene, key, value))
      throw input_error("there is no setting {}", in_quotes(key));
  }
  check_names(scene);
  // Its nodes would have no ids that the caller knows.
  if (scene.pane().search == SearchKind::Tree) throw InputError("the library has no tree search");
  return map_scene(scene);
}

Terrain terrain_given(Position cell, double cost) {
  try {
    return cost == std::numeric_limits<double>::infinity() ? kWall : terrain_costing(cost);
  } catch (const InputError& error) {
    throw input_error("({}, {}): {}; a wall is infinity", cell.x, cell.y, error.what());
  }
}

Cell standing_place(const PreparedMap& planner, Position position) {
  const Cell cell = {position.x, position.y};
  if (planner.graph().grid().is_free(cell)) return cell;
  if (const std::string why = planner.why_unit_cannot_stand(cell); !why.empty())
    throw InputError(why);
  throw InputError(to_text(cell) + (!planner.ground().contains(cell) ? " is outside the map"
                                    : planner.ground().is_free(cell)
                                        ? " is too near a wall for this radius"
                                        : " is in a wall"));
}

Cell ending_place(const PreparedMap& planner, Cell start, Position position) {
  const Cell goal = planner.goal_for(start, {position.x, position.y});
  return standing_place(planner, {goal.x, goal.y});
}

Solution solution_from(const Outcome& outcome) {
  Solution solution = {
      public_status(outcome.status), {}, {}, outcome.expanded, outcome.sight_checks};
  if (outcome.found()) solution.path = waypoints_of(outcome.path);
  return solution;
}

std::vector<Waypoint> waypoints_of(const Path& path) {
  std::vector<Waypoint> waypoints(path.size());
  std::ranges::transform(path, waypoints.begin(),
                         [](Point point) { return Waypoint{point.x, point.y}; });
  return waypoints;
}

}  // namespace pathscope
