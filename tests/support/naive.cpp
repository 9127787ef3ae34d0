#include "support/naive.hpp"

#include <array>
#include <set>

namespace pathscope {

double naive_move_cost(const Grid& grid, const Movement& movement, Cell from, Cell to) {
  if (from == to || !grid.is_free(from) || !grid.is_free(to)) return kFar;
  const double terrain = (grid.at(from) + grid.at(to)) / 20.0;
  if (from.x == to.x || from.y == to.y) return terrain;
  const int free_sides = grid.is_free({from.x, to.y}) + grid.is_free({to.x, from.y});
  if (movement.moves == Moves::Four || free_sides < 2 - static_cast<int>(movement.corners))
    return kFar;
  return terrain * std::array{std::sqrt(2.0), 1.0, 1.5, 2.0}[static_cast<int>(movement.diagonal)];
}

std::vector<double> naive_costs(const Grid& grid, const Movement& movement, Cell source,
                                bool count_steps) {
  std::vector<double> costs(grid.cell_count(), kFar);
  std::set<std::pair<double, int>> waiting = {{0, source.y * grid.width() + source.x}};
  while (!waiting.empty()) {
    const auto [cost, index] = waiting.extract(waiting.begin()).value();
    if (costs[index] != kFar) continue;
    costs[index] = cost;
    const Cell from = {index % grid.width(), index / grid.width()};
    for (int near = 0; near < 9; ++near) {
      const Cell to = from + Cell{near % 3 - 1, near / 3 - 1};
      const double move = naive_move_cost(grid, movement, from, to);
      if (move != kFar)
        waiting.insert({cost + (count_steps ? 1 : move), to.y * grid.width() + to.x});
    }
  }
  return costs;
}

double naive_shortest(const Scene& scene, bool count_steps) {
  return naive_costs(scene.grid, scene.plan, *scene.start,
                     count_steps)[scene.goal->y * scene.grid.width() + scene.goal->x];
}

}  // namespace pathscope
