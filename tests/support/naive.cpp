#include "support/naive.hpp"

#include <array>
#include <set>

namespace pathscope {

double naive_move_cost(const Grid& grid, const Movement& movement, Cell from, Cell to) {
  if (from == to || !grid.is_free(from) || !grid.is_free(to)) return kFar;
  const double left = terrain_cost(grid.at(from));
  const double entered = terrain_cost(grid.at(to));
  const double terrain =
      std::array{(left + entered) / 2, entered, left}[static_cast<int>(movement.move_cost)];
  if (from.x == to.x || from.y == to.y) return terrain;
  const int free_sides = grid.is_free({from.x, to.y}) + grid.is_free({to.x, from.y});
  if (movement.moves == Moves::Four || free_sides < 2 - static_cast<int>(movement.corners))
    return kFar;
  return terrain * movement.diagonal;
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

double naive_shortest(const MapScene& scene, bool count_steps) {
  return naive_costs(scene.grid, scene.settings, *scene.start,
                     count_steps)[scene.goal->y * scene.grid.width() + scene.goal->x];
}

bool naive_sees(const Grid& grid, Corners corners, Cell from, Cell to) {
  const Cell low = {std::min(from.x, to.x), std::min(from.y, to.y)};
  const Cell high = {std::max(from.x, to.x), std::max(from.y, to.y)};
  const auto side = [&](int x, int y) {
    return sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  };
  // By separating axes. `slack` is 1 if touching counts.
  const auto meets = [&](int left, int top, int right, int bottom, int slack) {
    const auto [least, most] =
        std::minmax({side(left, top), side(right, top), side(left, bottom), side(right, bottom)});
    const bool straddles = from == to || (least < slack && most > -slack);
    return straddles && low.x < right + slack && high.x > left - slack && low.y < bottom + slack &&
           high.y > top - slack;
  };
  for (int y = low.y / 2 - 1; y <= high.y / 2; ++y) {
    for (int x = low.x / 2 - 1; x <= high.x / 2; ++x) {
      const auto wall = [&](int dx, int dy) { return !grid.is_free({x + dx, y + dy}); };
      const Cell corner = {2 * x + 2, 2 * y + 2};
      const bool pinch =
          wall(0, 0) == wall(1, 1) && wall(1, 0) == wall(0, 1) && wall(0, 0) != wall(1, 0);
      if (pinch && corners == Corners::Touch && meets(corner.x, corner.y, corner.x, corner.y, 1))
        return false;
      if (!wall(0, 0)) continue;
      if (meets(2 * x, 2 * y, corner.x, corner.y, corners == Corners::Avoid)) return false;
      if (wall(1, 0) && meets(2 * x, 2 * y, corner.x + 2, corner.y, 0)) return false;
      if (wall(0, 1) && meets(2 * x, 2 * y, corner.x, corner.y + 2, 0)) return false;
    }
  }
  return true;
}

double naive_gap(const Grid& grid, Point from, Point to) {
  double least = kFar;
  for (int y = -1; y <= grid.height(); ++y) {
    for (int x = -1; x <= grid.width(); ++x) {
      if (grid.is_free({x, y})) continue;
      const auto gap_at = [&](double share) {
        const Point at = from + (to - from) * share;
        return std::hypot(std::max(0.0, std::abs(at.x - x) - 0.5),
                          std::max(0.0, std::abs(at.y - y) - 0.5));
      };
      if (gap_at(0.5) - glm::distance(from, to) / 2 >= least) continue;
      // The distance to a square is convex along a line.
      double low = 0;
      double high = 1;
      while (high - low > 1e-11) {
        const double third = (high - low) / 3;
        gap_at(low + third) < gap_at(high - third) ? high -= third : low += third;
      }
      least = std::min(least, gap_at(low));
    }
  }
  return least;
}

double naive_taut(const MapScene& scene, bool squeezes) {
  const Grid& grid = scene.grid;
  std::vector<Cell> places = {*scene.start * 2 + Cell{1, 1}, *scene.goal * 2 + Cell{1, 1}};
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Cell cell = {index % grid.width(), index / grid.width()};
    const int free = grid.is_free(cell) + grid.is_free(cell - Cell{1, 0}) +
                     grid.is_free(cell - Cell{0, 1}) + grid.is_free(cell - Cell{1, 1});
    if (free == 3 || (free == 2 && grid.is_free(cell) == grid.is_free(cell - Cell{1, 1})))
      places.push_back(cell * 2);
  }
  std::vector<double> costs(places.size(), kFar);
  std::set<std::pair<double, std::size_t>> waiting = {{0, 0}};
  costs[0] = 0;
  while (!waiting.empty() && waiting.begin()->second != 1) {
    const auto [cost, from] = waiting.extract(waiting.begin()).value();
    for (std::size_t to = 0; to < places.size() && cost == costs[from]; ++to) {
      const double offer = cost + glm::length(centre(places[to] - places[from])) / 2;
      if (offer >= costs[to] ||
          !naive_sees(grid, squeezes ? Corners::Squeeze : Corners::Touch, places[from], places[to]))
        continue;
      waiting.insert({costs[to] = offer, to});
    }
  }
  return costs[1] * terrain_cost(grid.at(*scene.start));
}

}  // namespace pathscope
