#include "space/maps/leg_cost.hpp"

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
  for (std::int64_t tick = 0; tick < end;) {
    const std::int64_t leaves = std::min({next_column, next_row, end});
    sum += static_cast<double>(leaves - tick) * terrain_cost(grid.at(cell));
    tick = leaves;
    if (tick == next_column) {
      cell.x += step.x;
      next_column += 2 * half_column;
    }
    if (tick == next_row) {
      cell.y += step.y;
      next_row += 2 * half_row;
    }
  }
  return static_cast<Cost>(
      std::ceil(sum / static_cast<double>(end) * glm::length(centre(to - from)) * kUnitCost));
}

}  // namespace pathscope
