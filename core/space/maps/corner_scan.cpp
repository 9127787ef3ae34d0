#include "space/maps/corner_scan.hpp"

namespace pathscope {
namespace {

// The cells round a corner, as bits.
constexpr unsigned kUpLeft = 1;
constexpr unsigned kUpRight = 2;
constexpr unsigned kDownLeft = 4;
constexpr unsigned kDownRight = 8;

bool is_pinch(unsigned walls) {
  return walls == (kUpLeft | kDownRight) || walls == (kUpRight | kDownLeft);
}
bool is_single(unsigned walls) {
  return walls != 0 && (walls & (walls - 1)) == 0;
}

// The diagonal direction from a corner to a cell beside it.
Cell toward(unsigned cell_bit) {
  return {(cell_bit & (kUpRight | kDownRight)) != 0 ? 1 : -1, cell_bit >= kDownLeft ? 1 : -1};
}

}  // namespace

CornerScan::CornerScan(const GridGraph& graph, Cell goal)
    : graph_(graph),
      goal_(half_point(centre(goal))),
      squeezes_(graph.movement().sight_rule() == Corners::Squeeze) {}

unsigned CornerScan::walls_round(HalfPoint corner) const {
  const WallBits& rows = graph_.rows();
  return (rows.from(corner.y / 2 - 1, corner.x / 2 - 1) & 3) |
         (rows.from(corner.y / 2, corner.x / 2 - 1) & 3) << 2;
}

bool CornerScan::can_turn_at(HalfPoint corner, Cell arrival) const {
  const unsigned walls = walls_round(corner);
  if (is_pinch(walls)) return squeezes_;
  if (takes_all_) return is_single(walls);
  // A string that would run on into the wall cannot be taut round it.
  return is_single(walls) && (arrival.x * toward(walls).x <= 0 || arrival.y * toward(walls).y <= 0);
}

const std::vector<HalfPoint>& CornerScan::from_centre(HalfPoint centre) {
  root_ = centre;
  found_.clear();
  for (const int way : {-1, 1}) sweep({{-1, 0}, {1, 0}, 0, centre.x / 2, centre.x / 2}, way);
  return found_;
}

const std::vector<HalfPoint>& CornerScan::round_corner(HalfPoint corner, Cell arrival) {
  root_ = corner;
  found_.clear();
  const unsigned walls = walls_round(corner);
  // The string can leave in any direction between these two, which lie in one quadrant.
  Cell one = arrival;
  Cell other;
  if (is_pinch(walls)) {
    const Cell gap = (walls & kUpRight) != 0 ? Cell{1, 1} : Cell{1, -1};
    const int way = sign(arrival.x * gap.x + arrival.y * gap.y);
    one = {gap.x * way, 0};
    other = {0, gap.y * way};
  } else {
    const Cell wall = toward(walls);
    const bool turns_level = arrival.x * wall.x > 0 || (arrival.x == 0 && arrival.y * wall.y < 0);
    other = turns_level ? Cell{wall.x, 0} : Cell{0, wall.y};
  }
  const Cell quadrant = heading({}, one + other);
  follow_axis(other);
  if (quadrant.x == 0 || quadrant.y == 0) return found_;
  if (one.x == 0 || one.y == 0) follow_axis(heading({}, one));
  const Slope first = {one.x, std::abs(one.y)};
  const Slope second = {other.x, std::abs(other.y)};
  const int cell = (corner.x + quadrant.x) / 2;
  sweep({std::min(first, second), std::max(first, second), 0, cell, cell}, quadrant.y);
  return found_;
}

const std::vector<HalfPoint>& CornerScan::all_round(HalfPoint place) {
  takes_all_ = true;
  if (place.x % 2 != 0) {
    from_centre(place);
  } else {
    root_ = place;
    found_.clear();
    for (int side = 0; side < 4; ++side) {
      follow_axis(kDirections[side]);
      const Cell quadrant = kDirections[side + 4];
      const Slope level = {quadrant.x, 0};
      const Slope upright = {0, 1};
      const int cell = (place.x + quadrant.x) / 2;
      sweep({std::min(level, upright), std::max(level, upright), 0, cell, cell}, quadrant.y);
    }
  }
  takes_all_ = false;
  std::ranges::sort(found_, {}, reading_order);
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  return found_;
}

Cell CornerScan::wall_at(HalfPoint corner) const {
  const unsigned walls = walls_round(corner);
  return is_single(walls) ? toward(walls) : Cell{};
}

std::vector<HalfPoint> CornerScan::all_corners() const {
  std::vector<HalfPoint> corners;
  for (int y = 1; y < graph_.grid().height(); ++y) {
    for (int x = 1; x < graph_.grid().width(); ++x) {
      if (is_single(walls_round({2 * x, 2 * y}))) corners.push_back({2 * x, 2 * y});
    }
  }
  return corners;
}

// Along a grid line, to the first corner.
void CornerScan::follow_axis(Cell direction) {
  const unsigned ahead = direction.x > 0   ? kUpRight | kDownRight
                         : direction.x < 0 ? kUpLeft | kDownLeft
                         : direction.y > 0 ? kDownLeft | kDownRight
                                           : kUpLeft | kUpRight;
  for (HalfPoint at = root_ + direction * 2;; at = at + direction * 2) {
    const unsigned walls = walls_round(at);
    if (can_turn_at(at, direction)) found_.push_back(at);
    if (is_single(walls) || is_pinch(walls) || (walls & ahead) == ahead) return;
  }
}

void CornerScan::sweep(Wedge first, int way) {
  const WallBits& rows = graph_.rows();
  for (wedges_ = {first}; !wedges_.empty();) {
    const Wedge wedge = wedges_.back();
    wedges_.pop_back();
    const int line = root_.y + way * wedge.depth;
    const int row = line % 2 != 0 || way > 0 ? line / 2 : line / 2 - 1;
    for (int x = rows.next_free(row, wedge.first_cell, wedge.last_cell); x <= wedge.last_cell;) {
      const int wall = rows.next_wall(row, x);
      cross_run(wedge, way, row, rows.previous_wall(row, x) + 1, wall - 1);
      x = rows.next_free(row, wall, wedge.last_cell);
    }
  }
}

// Narrows the wedge to the rays that stay within one run of free cells while they cross its row.
void CornerScan::cross_run(const Wedge& wedge, int way, int row, int first, int last) {
  const int near = wedge.depth;
  const int far = near + ((root_.y + near) % 2 != 0 ? 1 : 2);
  const int left = 2 * first - root_.x;
  const int right = 2 * last + 2 - root_.x;
  Slope low = near > 0 ? std::max(wedge.low, {left, near}) : wedge.low;
  Slope high = near > 0 ? std::min(wedge.high, {right, near}) : wedge.high;
  if (goal_.y / 2 == row && goal_.x / 2 >= first && goal_.x / 2 <= last) {
    const Slope to_goal = {goal_.x - root_.x, std::abs(goal_.y - root_.y)};
    if (!(to_goal < low) && !(high < to_goal)) found_.push_back(goal_);
  }
  low = std::max(low, {left, far});
  high = std::min(high, {right, far});
  if (high < low) return;
  // Where the two rays meet the far line, in cells, rounded down and up.
  const auto meets = [&](const Slope& slope) {
    const auto [whole, rest] = std::div(root_.x * slope.rise + slope.run * far, 2 * slope.rise);
    return std::pair(static_cast<int>(whole), static_cast<int>(whole + (rest != 0)));
  };
  const auto [low_down, low_up] = meets(low);
  const auto [high_down, high_up] = meets(high);
  collect_corners((root_.y + way * far) / 2, low_up, high_down);
  if (low < high) wedges_.push_back({low, high, far, low_down, high_up - 1});
}

void CornerScan::collect_corners(int y, int first_x, int last_x) {
  for (int x = first_x; x <= last_x; x += 63) {
    // A corner is where the two rows stop, or start, being alike, or swap sides.
    const std::uint64_t above = graph_.rows().from(y - 1, x - 1);
    const std::uint64_t below = graph_.rows().from(y, x - 1);
    std::uint64_t changes = ((above ^ above >> 1) | (below ^ below >> 1)) &
                            ((std::uint64_t{1} << std::min(63, last_x - x + 1)) - 1);
    for (; changes != 0; changes &= changes - 1) {
      const HalfPoint corner = {2 * (x + std::countr_zero(changes)), 2 * y};
      if (can_turn_at(corner, corner - root_)) found_.push_back(corner);
    }
  }
}

}  // namespace pathscope
