#include "world/scene.hpp"

namespace pathscope {

const Parameters<Scene>& scene_parameters() {
  static const Parameters<Scene> parameters = {
      parameter(&Scene::mode, {.key = "view",
                               .label = "View",
                               .help = "The view that the scene opens in.",
                               .choices = {{"search", "Search"},
                                           {"fields", "Fields"},
                                           {"crowds", "Crowds"},
                                           {"fleets", "Fleets"}}}),
      parameter(&Scene::seed, {"seed", "Seed", "The same seed gives the same run.", 0, 2e9}),
  };
  return parameters;
}

Scene scene_of_pane(Scene scene, std::size_t pane) {
  scene.panes = {scene.pane(pane)};
  return scene;
}

MapScene map_scene(const Scene& scene, std::size_t pane, std::string_view who) {
  check_takes(who, kTakesMaps, scene.world());
  return MapScene(scene.map(), scene.pane(pane), scene.seed);
}

}  // namespace pathscope
