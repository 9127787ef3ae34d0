// Seeded map generators. The same recipe gives the same map on every system.
#pragma once

#include <optional>

#include "base/parameter.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

enum class MapKind { Random, Maze, Rooms, Caves };

struct Recipe {
  MapKind kind = MapKind::Maze;
  int seed = 1;
  double wall_share = 0.3;  // random maps only
  int passage = 2;          // the width of a maze's corridors and of rooms' doors

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

const Parameters<Recipe>& recipe_parameters();

// All free cells of a maze, of rooms and of caves are connected.
Grid generate(int width, int height, const Recipe& recipe);

// A start toward the top left and a goal toward the bottom right, with a path between them under
// any rules. Nothing if no two free cells are joined.
std::optional<std::pair<Cell, Cell>> far_ends(Grid grid);

}  // namespace pathscope
