// All that a user makes and saves. A scene is a plain value, and cheap to copy.
#pragma once

#include <optional>
#include <string>

#include "world/grid.hpp"
#include "world/plan.hpp"

namespace pathscope {

struct Scene {
  std::string title;
  std::string note;  // one line on what to look for
  Grid grid;
  std::optional<Cell> start;  // a bare map has no endpoints
  std::optional<Cell> goal;
  Plan plan;

  friend bool operator==(const Scene&, const Scene&) = default;
};

// The free cell nearest to `cell`, if there is one.
std::optional<Cell> nearest_free(const Grid& grid, Cell cell);

// Gives the scene a start and a goal on free cells, moving those it has as little as possible.
void settle_endpoints(Scene& scene);

// Throws InputError unless the scene has a start and a goal, both on free cells.
void check_endpoints(const Scene& scene);

}  // namespace pathscope
