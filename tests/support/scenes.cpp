#include "support/scenes.hpp"

#include <algorithm>

#include "analysis/maps/prepared_query.hpp"
#include "io/load.hpp"
#include "io/maps/text_map.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {

MapScene scene_of(std::string rows, const std::string& algorithm) {
  std::ranges::replace(rows, '/', '\n');
  MapScene scene = map_scene(load_bytes(rows).scene);
  scene.settings.choose(algorithm);
  return scene;
}

MapScene scene_on(Grid grid, std::optional<Cell> start, std::optional<Cell> goal) {
  MapScene scene{GridWorld(std::move(grid))};
  scene.start = start;
  scene.goal = goal;
  return scene;
}

MapScene random_scene(Random& random, int longest_side, bool with_terrain) {
  MapScene scene;
  const int width = random.between(1, longest_side);
  scene.grid = Grid(width, random.between(1, longest_side));
  const double wall_share = random.real(0, 0.45);
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (Terrain& cell : scene.grid.edit_row(y)) {
      if (with_terrain && random.chance(0.4)) cell = terrain_levels()[random.below(18)];
      if (random.chance(wall_share)) cell = kWall;
    }
  }
  scene.start = {random.below(width), random.below(scene.grid.height())};
  scene.goal = {random.below(width), random.below(scene.grid.height())};
  settle_endpoints(scene);
  return scene;
}

MapScene cluttered_scene(int seed) {
  Random random(seed);
  for (;;) {
    MapScene scene = scene_on(Grid(40, 40), Cell{2, 2}, Cell{37, 37});
    for (int block = 0; block < 22; ++block) {
      const Cell corner = {random.below(40), random.below(40)};
      const Cell size = {random.between(1, 8), random.between(1, 8)};
      for (int cell = 0; cell < size.x * size.y; ++cell)
        scene.grid.set(corner + Cell{cell % size.x, cell / size.x}, kWall);
    }
    if (scene.grid.is_free(*scene.start) && scene.grid.is_free(*scene.goal) &&
        solve(scene).outcome.found())
      return scene;
  }
}

Movement random_movement(Random& random) {
  return {random.chance(0.25) ? Moves::Four : Moves::Eight, static_cast<Corners>(random.below(3)),
          random.chance(0.5) ? kRootTwo : std::array{kRootTwo, 1.0, 1.5, 2.0}[random.below(4)]};
}

Solved solve(const Scene& scene) {
  const auto world = prepare(scene);
  const auto search = world->begin();
  const Outcome outcome = search->finish();
  Workspace workspace;
  return {outcome, world->judge(outcome, search->space().names(), workspace)};
}

PaneSettings pane_of(const std::string& algorithm, const std::string& heuristic) {
  PaneSettings pane({}, algorithm);
  pane.heuristic = heuristic;
  return pane;
}

std::string describe(const Scene& scene) {
  return scene_to_json(scene).dump();
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace pathscope
