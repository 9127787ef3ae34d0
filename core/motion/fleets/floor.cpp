#include "motion/fleets/floor.hpp"

namespace pathscope {

Floor::Floor(const Grid& grid, const std::function<bool(Cell, Cell)>& is_open)
    : size_(grid.size()), places_(grid.cell_count(), kNoPlace) {
  for (int y = 0; y < grid.height(); ++y) {
    const std::span<const Terrain> row = grid.row(y);
    for (int x = 0; x < grid.width(); ++x) {
      if (row[x] == kWall) continue;
      places_[y * size_.x + x] = size();
      cells_.push_back({x, y});
    }
  }
  around_.resize(size());
  degrees_.resize(size());
  for (Place here = 0; here < size(); ++here) {
    around_[here].fill(here);
    for (const Cell before : {cell(here) - Cell{1, 0}, cell(here) - Cell{0, 1}}) {
      if (place(before) != kNoPlace && (!is_open || is_open(before, cell(here))))
        join(place(before), here);
    }
  }
  find_parts();
}

std::vector<Cell> Floor::cells(const Route& route) const {
  std::vector<Cell> path(route.size());
  std::ranges::transform(route, path.begin(), [this](Place place) { return cell(place); });
  return path;
}

Place Floor::place(Cell cell) const {
  const bool is_inside = cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  return is_inside ? places_[cell.y * size_.x + cell.x] : kNoPlace;
}

void Floor::join(Place one, Place other) {
  around_[one][degrees_[one]++] = other;
  around_[other][degrees_[other]++] = one;
}

void Floor::find_parts() {
  parts_.assign(size(), -1);
  std::vector<Place> open;
  for (Place first = 0; first < size(); ++first) {
    if (parts_[first] >= 0) continue;
    parts_[first] = first;
    for (open = {first}; !open.empty();) {
      const Place here = open.back();
      open.pop_back();
      for (const Place next : neighbours(here)) {
        if (std::exchange(parts_[next], first) < 0) open.push_back(next);
      }
    }
  }
}

GoalDistances::GoalDistances(const Floor& floor, Place goal)
    : floor_(&floor), known_(floor.size()), frontier_{goal} {
  known_[goal] = 1;
}

void GoalDistances::search_until(Place place) {
  std::uint16_t* const known = known_.data();
  std::vector<Place> next_frontier;
  std::size_t count = frontier_.size();
  while (known[place] == 0 && count > 0) {
    depth_ = std::min(depth_ + 1, kFar);
    const auto mark = static_cast<std::uint16_t>(depth_ + 1);
    if (next_frontier.size() < 4 * count) next_frontier.resize(8 * count);
    Place* end = next_frontier.data();
    for (const Place here : std::span(frontier_).first(count)) {
      // Without a branch, which the processor could not predict among walls.
      for (const Place next : floor_->around(here)) {
        const std::uint16_t before = known[next];
        const int is_new = before == 0;
        known[next] = static_cast<std::uint16_t>(before | (mark & -is_new));
        *end = next;
        end += is_new;
      }
    }
    count = end - next_frontier.data();
    frontier_.swap(next_frontier);
  }
  frontier_.resize(count);
}

}  // namespace pathscope
