// What the tests of the installed interface share.
#pragma once

#include <pathscope/session.hpp>

#include "support/check.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

inline Solution run_to_end(Session session) {
  while (!session.done()) session.step(10);
  return session.solution();
}

inline void require_same(const Solution& one, const Solution& other) {
  REQUIRE(one.status == other.status);
  REQUIRE(one.cost == other.cost);
  REQUIRE(one.expanded == other.expanded);
  REQUIRE(std::ranges::equal(one.path, other.path,
                             [](Waypoint a, Waypoint b) { return a.x == b.x && a.y == b.y; }));
}

inline Map map_of(const Grid& grid) {
  Map map(grid.width(), grid.height());
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Position cell = {index % grid.width(), index / grid.width()};
    const Terrain terrain = grid.at({cell.x, cell.y});
    terrain == kWall ? map.set_wall(cell) : map.set_cost(cell, terrain_cost(terrain));
  }
  return map;
}

inline Position place_of(std::optional<Cell> cell) {
  return {cell->x, cell->y};
}

}  // namespace pathscope
