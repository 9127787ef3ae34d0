// Scenes for tests: written out, or random.
#pragma once

#include "analysis/verdict.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "world/scene.hpp"

namespace pathscope {

// A text map with `/` between its rows.
MapScene scene_of(std::string rows, const std::string& algorithm = "astar");

MapScene scene_on(Grid grid, std::optional<Cell> start = {}, std::optional<Cell> goal = {});

// Random walls and endpoints under the default plan.
MapScene random_scene(Random& random, int longest_side, bool with_terrain = false);
// 40 by 40, with blocks of wall and a way between two far corners.
MapScene cluttered_scene(int seed);
Movement random_movement(Random& random);

PaneSettings pane_of(const std::string& algorithm, const std::string& heuristic);

struct Solved {
  Outcome outcome;
  Verdict verdict;

  double cost() const { return verdict.cost.value_or(-1); }
};
Solved solve(const Scene& scene);

inline Grid cells_of(const Scene& scene) {
  return scene.holds<GridWorld>() ? scene.map().grid : Grid();
}

// Enough to repeat a failure.
std::string describe(const Scene& scene);

// The message of the InputError that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

}  // namespace pathscope
