#include "world/scene.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/cover.hpp"

namespace pathscope {
namespace {

Cell clamped(const Grid& grid, Cell cell) {
  return {std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
}

Cell settle(Grid& grid, Cell wanted) {
  wanted = clamped(grid, wanted);
  if (const auto free = nearest_free(grid, wanted)) return *free;
  grid.set(wanted, kPlain);
  return wanted;
}

void check_endpoint(const Grid& grid, std::optional<Cell> cell, const char* name,
                    const char* flag) {
  if (!cell) throw InputError(fmt::format("there is no {}: give one with {} X,Y", name, flag));
  if (!grid.contains(*cell)) {
    throw InputError(fmt::format("the {} {} is outside the {} by {} map", name, to_text(*cell),
                                 grid.width(), grid.height()));
  }
  if (!grid.is_free(*cell))
    throw InputError(fmt::format("the {} {} is in a wall", name, to_text(*cell)));
}

}  // namespace

std::optional<Cell> nearest_free(const Grid& grid, Cell cell) {
  std::optional<Cell> nearest;
  double best = std::max(grid.width(), grid.height()) * 2.0;
  const auto look = [&](int dx, int dy) {
    if (grid.is_free(cell + Cell{dx, dy}) && std::hypot(dx, dy) < best) {
      best = std::hypot(dx, dy);
      nearest = cell + Cell{dx, dy};
    }
  };
  for (int ring = 0; ring < best; ++ring) {
    for (int along = -ring; along <= ring; ++along) {
      look(along, -ring);
      look(along, ring);
      look(-ring, along);
      look(ring, along);
    }
  }
  return nearest;
}

void settle_endpoints(Scene& scene) {
  const int width = scene.grid.width();
  const int middle = scene.grid.height() / 2;
  scene.start = settle(scene.grid, scene.start.value_or(Cell{width / 6, middle}));
  scene.goal = settle(scene.grid, scene.goal.value_or(Cell{width - 1 - width / 6, middle}));
}

void check_endpoints(const Scene& scene, const Grid& grid) {
  check_endpoint(grid, scene.start, "start", "--from");
  check_endpoint(grid, scene.goal, "goal", "--to");
}

const Parameters<Scene>& scene_parameters() {
  static const Parameters<Scene> parameters = {
      parameter<Scene>(
          &Scene::mode,
          {.key = "view",
           .label = "View",
           .help = "The view that the scene opens in.",
           .choices = {{"search", "Search"}, {"fields", "Fields"}, {"crowds", "Crowds"}}}),
      parameter<Scene>(&Scene::seed, {"seed", "Seed", "The same seed gives the same run.", 0, 2e9}),
      parameter<Scene>(
          &Scene::cover,
          {"cover", "Cover", "A search sees a cell as a wall when shapes cover this share of it.",
           0, 1}),
  };
  return parameters;
}

Grid search_grid(const Scene& scene) {
  return covered(scene.grid, scene.shapes, scene.cover);
}

}  // namespace pathscope
