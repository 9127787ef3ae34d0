#include "support/kinds_of_scene.hpp"

#include "io/load.hpp"
#include "support/scenes.hpp"

namespace pathscope {

std::vector<Scene> kinds_of_scene() {
  std::vector<Scene> scenes;
  const auto add = [&](const char* title, Scene scene) -> Scene& {
    scene.title = title;
    settle_endpoints(scene);
    return scenes.emplace_back(std::move(scene));
  };
  MapScene yard = scene_of("......../.S.#..../...#..../...#..G./......../......../........");
  yard.crowd.duration = 1;
  add("a map", yard);
  add("a map with terrain", yard).map().grid.set({4, 4}, terrain_costing(5));
  add("a map with a shape", yard).map().shapes = {Shape::circle({5, 1}, 0.6)};
  add("a map in metres", yard).world().frame = MapFrame{0.05, {0, 0}, 0};
  add("an agent with a radius", yard).pane().agent.radius = 0.7;
  add("a second agent", yard).map().field.extra_agents = {{{1, 5}, {6, 5}}};
  add("a graph", load("example:romania").scene);
  add("a graph with two goals", load("example:romania").scene).as<GraphWorld>().ends.goals = {
      "Bucharest", "Craiova"};
  add("a graph with one-way edges",
      load_bytes("digraph { S -> A [len=2]; A -> G [len=1]; G -> S [len=1] }").scene);
  add("a puzzle", load("tiles:123405786").scene);
  return scenes;
}

}  // namespace pathscope
