#include "api/maps/motion_input.hpp"

#include <cmath>

#include "analysis/prepared_world.hpp"
#include "api/access.hpp"
#include "api/solving.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

// Far beyond any map, and small enough to convert to a cell.
constexpr double kFarthestInSetup = 1e6;

template <class Owner>
bool set_if_listed(const Parameters<Owner>& parameters, Owner& owner, std::string_view key,
                   std::string_view value, Scale scale = {}) {
  const auto* setting = find_parameter(parameters, key);
  if (setting != nullptr) setting->set(owner, setting->parse(value, scale));
  return setting != nullptr;
}

Point setup_point(Waypoint point, const char* name) {
  // Written so that NaN fails too.
  if (std::abs(point.x) <= kFarthestInSetup && std::abs(point.y) <= kFarthestInSetup)
    return {point.x, point.y};
  throw input_error("{} must have coordinates from -1,000,000 to 1,000,000, not ({}, {})", name,
                    point.x, point.y);
}

Bounds setup_bounds(const Zone& zone, const char* name) {
  return Bounds::between(setup_point(zone.from, name), setup_point(zone.to, name));
}

// Somebody leaves when their centre is in it.
Bounds exit_bounds(const Grid& grid, const Zone& exit) {
  const Bounds box = setup_bounds(exit, "an exit");
  if (box.min.x == box.max.x || box.min.y == box.max.y)
    throw InputError("an exit needs an area: the cell (x, y) reaches from x - 0.5 to x + 0.5");
  const Cell first = cell_within(grid, box.min);
  const Cell last = cell_within(grid, box.max);
  for (int y = first.y; y <= last.y && box.contains(bounds_of(grid).nearest(box.middle())); ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (grid.is_free({x, y})) return box;
    }
  }
  throw input_error("the exit at {} covers no free cell of the map", to_text(box.middle()));
}

MapScene scene_with_circles(const Map& map, const std::vector<Circle>& circles) {
  MapScene scene;
  scene.grid = Access::grid(map);
  for (const Circle& circle : circles) {
    if (std::isnan(circle.radius) || circle.radius < 0 || circle.radius > kFarthestInSetup) {
      throw input_error("a circle's radius must be from 0 to 1,000,000, not {}", circle.radius);
    }
    scene.shapes.push_back(Shape::circle(setup_point(circle.centre, "a circle"), circle.radius));
  }
  return scene;
}

void set_group_key(Group& group, SpawnArea& area, std::string_view key, std::string_view value) {
  constexpr std::string_view kLater = "later.";
  const bool known =
      key.starts_with(kLater)
          ? set_if_listed(mix_parameters(), group.later, key.substr(kLater.size()), value)
          : set_if_listed(group_parameters(), group, key, value) ||
                set_if_listed(mix_parameters(), group.mix, key, value) ||
                set_if_listed(area_parameters(), area, key, value);
  if (!known) throw input_error("a group has no setting {}", in_quotes(key));
}

Group group_from_setup(const Grid& grid, const CrowdGroup& given) {
  Group group;
  SpawnArea area = {setup_bounds(given.area, "a group's area")};
  // As text, so that the count is held to the same range as in a scene file.
  set_group_key(group, area, "count", std::to_string(given.count));
  for (const auto& [key, value] : given.settings) set_group_key(group, area, key, value);
  if (area.count > 0 || area.rate > 0) group.areas.push_back(area);
  for (const Waypoint point : given.placed)
    group.placed.push_back(point_on_map(grid, point, "a placed agent"));
  group.target = setup_point(given.target, "a group's target");
  return group;
}

}  // namespace

Point point_on_map(const Grid& grid, Waypoint point, const char* name) {
  if (bounds_of(grid).contains({point.x, point.y})) return {point.x, point.y};
  throw input_error("{} at ({}, {}) is outside the {} by {} map", name, point.x, point.y,
                    grid.width(), grid.height());
}

MapScene with_motion_settings(Scene scene, const Settings& settings) {
  check_takes("a field or a crowd", kTakesMaps, scene.world());
  GridWorld& map = scene.map();
  for (const auto& [key, value] : settings) {
    if (!set_search_key(scene, key, value) &&
        !set_if_listed(scene_parameters(), scene, key, value) &&
        !set_if_listed(map_parameters(), map, key, value) &&
        !set_if_listed(field_parameters(), map.field, key, value, map.scale()) &&
        !set_if_listed(crowd_parameters(), map.crowd, key, value) &&
        !set_if_listed(fleet_parameters(), map.fleet, key, value)) {
      throw input_error("there is no setting {}", in_quotes(key));
    }
  }
  check_names(scene);
  return map_scene(scene);
}

MapScene scene_from_setup(const Map& map, const FieldSetup& setup) {
  return scene_with_circles(map, setup.circles);
}

MapScene scene_from_setup(const Map& map, const CrowdSetup& setup) {
  if (setup.groups.size() > kMostGroups)
    throw input_error("a crowd may hold {} groups at the most", kMostGroups);
  MapScene scene = scene_with_circles(map, setup.circles);
  for (const CrowdGroup& group : setup.groups)
    scene.crowd.groups.push_back(group_from_setup(scene.grid, group));
  for (const Zone& exit : setup.exits) scene.crowd.exits.push_back({exit_bounds(scene.grid, exit)});
  return scene;
}

}  // namespace pathscope
