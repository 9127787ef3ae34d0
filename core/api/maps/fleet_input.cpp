#include "api/maps/fleet_input.hpp"

#include "api/access.hpp"
#include "base/text.hpp"
#include "motion/fleets/placing.hpp"
#include "world/maps/motion/agents.hpp"
#include "world/scene.hpp"

namespace pathscope {

MapScene scene_of_fleet(const Map& map, const std::vector<FleetAgent>& agents) {
  MapScene scene(Access::world(map));
  std::vector<AgentTask> tasks;
  tasks.reserve(agents.size());
  for (const auto& [start, goal] : agents) tasks.push_back({{start.x, start.y}, {goal.x, goal.y}});
  scene.start = scene.goal = std::nullopt;
  if (!tasks.empty()) set_agents(scene, tasks);
  return scene;
}

GivenPlan plan_of_paths(const FleetPaths& paths) {
  GivenPlan plan;
  for (const std::vector<Position>& path : paths) {
    TimedPath& cells = plan.paths.emplace_back();
    for (const Position position : path) cells.push_back({position.x, position.y});
  }
  check_plan_size(plan.paths);
  return plan;
}

MapScene with_fleet_settings(const Scene& whole, const Settings& settings,
                             std::span<const Query> scenario) {
  MapScene scene = map_scene(whole, 0, "Planning for many agents");
  const ParameterInfo count_info = {.key = "agents",
                                    .label = "",
                                    .help = "",
                                    .min = 1,
                                    .max = kMostFleetAgents,
                                    .type = ParameterInfo::Type::Whole};
  std::optional<int> count;
  for (const auto& [key, value] : settings) {
    if (key == "agents") {
      count = static_cast<int>(count_info.parse(value));
    } else if (key == "seed") {
      scene.seed = static_cast<int>(find_parameter(scene_parameters(), key)->parse(value));
    } else if (const auto* own = find_parameter(fleet_parameters(),
                                                key == "algorithm" ? "fleet_algorithm" : key)) {
      own->set(scene.fleet, own->parse(value));
    } else {
      throw input_error("there is no setting {} for many agents", in_quotes(key));
    }
  }
  choose_agents(scene, scenario, count, scene.seed);
  if (!scene.start || !scene.goal) throw InputError("there are no agents");
  return scene;
}

}  // namespace pathscope
