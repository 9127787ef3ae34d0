#include "space/maps/connected_parts.hpp"

#include <algorithm>

namespace pathscope {

ConnectedParts::ConnectedParts(const GridGraph& graph, bool squeezes) {
  const WallBits& walls = graph.rows();
  const int last = graph.grid().width() - 1;
  for (int y = 0; y < graph.grid().height(); ++y) {
    for (int x = walls.next_free(y, 0, last); x <= last;
         x = walls.next_free(y, runs_.back().last + 1, last))
      runs_.push_back({x, walls.next_wall(y, x) - 1, static_cast<int>(runs_.size())});
    row_starts_.push_back(static_cast<int>(runs_.size()));
    if (y > 0) join_to_row_above(y, squeezes ? 1 : 0);
  }
  for (Run& run : runs_) run.part = runs_[run.part].part;
}

int ConnectedParts::root_of(int run) {
  while (runs_[run].part != run) run = runs_[run].part = runs_[runs_[run].part].part;
  return run;
}

void ConnectedParts::join_to_row_above(int y, int slack) {
  int above = row_starts_[y - 1];
  for (int own = row_starts_[y]; above < row_starts_[y] && own < row_starts_[y + 1];) {
    if (runs_[above].first <= runs_[own].last + slack &&
        runs_[own].first <= runs_[above].last + slack) {
      const auto [earlier, later] = std::minmax({root_of(above), root_of(own)});
      runs_[later].part = earlier;
    }
    runs_[above].last < runs_[own].last ? ++above : ++own;
  }
}

int ConnectedParts::part_of(Cell cell) const {
  return std::ranges::lower_bound(row(cell.y), cell.x, {}, &Run::last)->part;
}

std::vector<Cell> ConnectedParts::nearest_in(int part, Cell target) const {
  const int height = static_cast<int>(row_starts_.size()) - 1;
  std::vector<Cell> nearest;
  double least = std::numeric_limits<double>::infinity();
  const int middle = std::clamp(target.y, 0, height - 1);
  for (const int step : {-1, 1}) {
    for (int y = step < 0 ? middle : middle + 1; y >= 0 && y < height; y += step) {
      const double down = 1.0 * y - target.y;
      if (down * down > least) break;
      for (const Run& run : row(y)) {
        const int x = std::clamp(target.x, run.first, run.last);
        const double squared = (1.0 * x - target.x) * (1.0 * x - target.x) + down * down;
        if (run.part != part || squared > least) continue;
        if (std::exchange(least, squared) > squared) nearest.clear();
        nearest.push_back({x, y});
      }
    }
  }
  return nearest;
}

}  // namespace pathscope
