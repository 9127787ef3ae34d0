#include "space/maps/leg_cost.hpp"

#include <utility>

namespace pathscope {

Cost leg_cost(const Grid& grid, Cell from, Cell to) {
  // The leg is counted in ticks, of which every border between cells lies at a whole number.
  const Cell step = heading(from, to);
  const std::int64_t half_column = std::max(1, std::abs(to.y - from.y));
  const std::int64_t half_row = std::max(1, std::abs(to.x - from.x));
  const std::int64_t end = 2 * half_column * half_row;
  std::int64_t next_column = step.x != 0 ? half_column : end;
  std::int64_t next_row = step.y != 0 ? half_row : end;
  double sum = 0;
  Cell cell = from;
  const Terrain* row = grid.row(cell.y).data();
  for (std::int64_t tick = 0;;) {
    // The cells of one row.
    const std::int64_t leaves = std::min(next_row, end);
    for (; next_column < leaves; next_column += 2 * half_column, cell.x += step.x)
      sum += static_cast<double>(next_column - std::exchange(tick, next_column)) *
             terrain_cost(row[cell.x]);
    sum += static_cast<double>(leaves - std::exchange(tick, leaves)) * terrain_cost(row[cell.x]);
    if (tick == end) break;
    if (tick == next_column) {
      cell.x += step.x;
      next_column += 2 * half_column;
    }
    next_row += 2 * half_row;
    row = grid.row(cell.y += step.y).data();
  }
  return static_cast<Cost>(
      std::ceil(sum / static_cast<double>(end) * glm::length(centre(to - from)) * kUnitCost));
}

}  // namespace pathscope
