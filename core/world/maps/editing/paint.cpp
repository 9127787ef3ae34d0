#include "world/maps/editing/paint.hpp"

namespace pathscope {

std::span<const Symmetry> reflections_of(Symmetry symmetry) {
  using enum Symmetry;
  static constexpr std::array kAll = {LeftRight, None, TopBottom, Both};
  return symmetry == Both
             ? std::span(kAll).subspan(0)
             : std::span(kAll).subspan(symmetry == LeftRight ? 0 : 1, symmetry == None ? 1 : 2);
}

Cell reflected(const Grid& grid, Cell cell, Symmetry reflection) {
  if (reflection == Symmetry::LeftRight || reflection == Symmetry::Both)
    cell.x = grid.width() - 1 - cell.x;
  if (reflection == Symmetry::TopBottom || reflection == Symmetry::Both)
    cell.y = grid.height() - 1 - cell.y;
  return cell;
}

std::vector<Cell> brush_cells(int size) {
  std::vector<Cell> cells;
  const double middle = (size - 1) / 2.0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (std::hypot(x - middle, y - middle) > size / 2.0) continue;
      cells.push_back({x - (size - 1) / 2, y - (size - 1) / 2});
    }
  }
  return cells;
}

void paint_line(Grid& grid, Cell from, Cell to, int size, Terrain terrain, Symmetry reflection) {
  const std::vector<Cell> brush = brush_cells(size);
  const Cell step = heading(from, to);
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t down = std::abs(to.y - from.y);
  for (int x = 0, y = 0;;) {
    const Cell cell = from + Cell{x * step.x, y * step.y};
    for (const Cell offset : brush) grid.set(reflected(grid, cell + offset, reflection), terrain);
    if (x == across && y == down) return;
    // Cross whichever border of this cell the line meets first.
    ++((2 * x + 1) * down < (2 * y + 1) * across ? x : y);
  }
}

void paint_rectangle(Grid& grid, Cell corner, Cell opposite, Terrain terrain) {
  const int left = std::max(0, std::min(corner.x, opposite.x));
  const int right = std::min(grid.width() - 1, std::max(corner.x, opposite.x));
  const int top = std::max(0, std::min(corner.y, opposite.y));
  const int bottom = std::min(grid.height() - 1, std::max(corner.y, opposite.y));
  for (int y = top; y <= bottom && left <= right; ++y) {
    std::ranges::fill(grid.edit_row(y).subspan(left, right - left + 1), terrain);
  }
}

void flood_fill(Grid& grid, Cell seed, Terrain terrain) {
  const Terrain old = grid.at(seed);
  if (!grid.contains(seed) || old == terrain) return;
  std::vector<Cell> seeds = {seed};
  while (!seeds.empty()) {
    const auto [x, y] = seeds.back();
    seeds.pop_back();
    if (grid.row(y)[x] != old) continue;
    const auto row = grid.edit_row(y);
    int left = x;
    int right = x;
    while (left > 0 && row[left - 1] == old) --left;
    while (right + 1 < grid.width() && row[right + 1] == old) ++right;
    std::fill(&row[left], &row[right] + 1, terrain);
    for (const int next : {y - 1, y + 1}) {
      if (next < 0 || next == grid.height()) continue;
      const auto beside = grid.row(next);
      for (int at = left; at <= right; ++at) {
        if (beside[at] == old && (at == left || beside[at - 1] != old)) seeds.push_back({at, next});
      }
    }
  }
}

}  // namespace pathscope
