#include "motion/obstacles.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace pathscope {

Obstacles::Obstacles(const Grid& grid, std::vector<Shape> shapes, double side)
    : side_(side),
      per_side_(1 / side),
      map_{Point(-0.5) * side, (Point(grid.width(), grid.height()) - 0.5) * side},
      shapes_(std::move(shapes)) {
  for (Shape& shape : shapes_) {
    for (Point& point : shape.points) point *= side;
    shape.radius *= side;
    shape_bounds_.push_back(shape.bounds());
  }
  find_runs(grid);
  join_runs();
}

void Obstacles::find_runs(const Grid& grid) {
  for (int y = 0; y < grid.height(); ++y) {
    row_starts_.push_back(static_cast<int>(runs_.size()));
    const auto row = grid.row(y);
    for (auto first = std::ranges::find(row, kWall); first != row.end();) {
      const auto end =
          std::find_if(first, row.end(), [](Terrain terrain) { return terrain != kWall; });
      runs_.push_back(
          {static_cast<int>(first - row.begin()), static_cast<int>(end - row.begin()) - 1, 0});
      first = std::find(end, row.end(), kWall);
    }
  }
  row_starts_.push_back(static_cast<int>(runs_.size()));
}

void Obstacles::join_runs() {
  std::vector<int> leaders(runs_.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](int run) {
    while (leaders[run] != run) run = leaders[run] = leaders[leaders[run]];
    return run;
  };
  for (std::size_t y = 1; y + 1 < row_starts_.size(); ++y) {
    for (int above = row_starts_[y - 1], here = row_starts_[y];
         above < row_starts_[y] && here < row_starts_[y + 1];) {
      if (runs_[above].first <= runs_[here].last + 1 &&
          runs_[here].first <= runs_[above].last + 1) {
        const int joined = leader(here);
        leaders[joined] = leader(above);
      }
      ++(runs_[above].last < runs_[here].last ? above : here);
    }
  }
  for (int run = 0; run < std::ssize(runs_); ++run)
    runs_[run].id = kBorders + static_cast<int>(shapes_.size()) + leader(run);
}

template <class Visit>
void Obstacles::each_run_in(const Bounds& region, Visit visit) const {
  const Bounds area = {region.min * per_side_, region.max * per_side_};
  const int last_row =
      static_cast<int>(std::min(static_cast<double>(row_starts_.size()) - 2, area.max.y + 0.5));
  for (int y = static_cast<int>(std::max(0.0, std::ceil(area.min.y - 0.5))); y <= last_row; ++y) {
    const auto end = runs_.begin() + row_starts_[y + 1];
    auto run = std::partition_point(runs_.begin() + row_starts_[y], end, [&](const WallRun& one) {
      return one.last + 0.5 < area.min.x;
    });
    for (; run != end && run->first - 0.5 <= area.max.x; ++run)
      visit(Bounds{(Point(run->first, y) - 0.5) * side_, (Point(run->last, y) + 0.5) * side_},
            run->id);
  }
}

// A wall is visited once for each of its runs.
template <class Visit>
void Obstacles::each_near(Point from, double range, Visit visit) const {
  const auto offer = [&](const Surface& surface, int id) {
    if (surface.distance <= range) visit(Contact{surface, id});
  };
  offer({from.x - map_.min.x, {1, 0}}, 0);
  offer({from.y - map_.min.y, {0, 1}}, 1);
  offer({map_.max.x - from.x, {-1, 0}}, 2);
  offer({map_.max.y - from.y, {0, -1}}, 3);
  for (int index = 0; index < std::ssize(shapes_); ++index) {
    if (glm::distance(from, shape_bounds_[index].nearest(from)) <= range)
      offer(shapes_[index].surface(from), kBorders + index);
  }
  each_run_in({from - range, from + range}, [&](const Bounds& box, int id) {
    const Point nearest = box.nearest(from);
    // Within a wall, the way out is taken to be away from the middle of the run.
    offer(nearest != from ? surface_round(nearest, 0, from)
                          : Surface{0, surface_round(box.middle(), 0, from).normal},
          id);
  });
}

void Obstacles::near(Point from, double range, std::vector<Contact>& contacts) const {
  contacts.clear();
  each_near(from, range, [&](const Contact& contact) {
    const auto known = std::find_if(contacts.rbegin(), contacts.rend(),
                                    [&](const Contact& other) { return other.id == contact.id; });
    if (known == contacts.rend()) {
      contacts.push_back(contact);
    } else if (contact.distance < known->distance) {
      *known = contact;
    }
  });
}

Surface Obstacles::nearest(Point from, double limit) const {
  Surface best = {limit, {1, 0}};
  for (double range = std::min(2.0, limit);; range = std::min(3 * range, limit)) {
    each_near(from, range, [&](const Surface& surface) {
      if (surface.distance < best.distance) best = surface;
    });
    if (best.distance <= range) return best;
  }
}

// Each hop stays within the free circle round its beginning.
Point Obstacles::advance(Point from, Point to, double radius) const {
  constexpr double kMargin = 0.01;
  const double look = std::min(glm::distance(from, to), 6.0) * 1.1 + radius + 2 * kMargin;
  double clearance = nearest(from, look).distance;
  const double least = std::min(radius + kMargin, clearance);
  while (from != to && clearance > 0) {
    const double hop = 0.95 * (clearance > radius + kMargin / 2 ? clearance - radius : clearance);
    const double left = glm::distance(from, to);
    const Point next = left <= hop ? to : from + (to - from) * (hop / left);
    clearance = nearest(next, look).distance;
    if (clearance < least || hop < 1e-4) break;
    from = next;
  }
  return from;
}

// Two segments that do not cross are nearest at an end of one of them.
bool Obstacles::fits_along(Point from, Point to, double radius) const {
  constexpr double kRounding = 1e-9;
  const double gap = std::max(radius, 1e-6) - kRounding;
  if (nearest(from, gap).distance < gap || nearest(to, gap).distance < gap) return false;
  const Bounds way = Bounds::between(from, to);
  bool meets = std::ranges::any_of(
      shapes_, [&](const Shape& shape) { return shape.is_met_by(from, to, gap); });
  each_run_in({way.min - gap, way.max + gap}, [&](const Bounds& box, int /*id*/) {
    const std::array<Point, 4> corners = {
        box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    meets = meets || meets_outline(from, to, corners, gap);
  });
  return !meets;
}

std::string Obstacles::name(int id) const {
  if (is_border(id))
    return std::array{"Left border", "Top border", "Right border", "Bottom border"}[id];
  if (id >= kBorders + std::ssize(shapes_)) return "Wall";
  return fmt::format(
      "{} {}",
      std::array{"Circle", "Rectangle", "Polygon"}[static_cast<int>(shapes_[id - kBorders].kind)],
      id - kBorders + 1);
}

}  // namespace pathscope
