// The validator for paths of straight legs between any points.

#include "base/text.hpp"
#include "geometry/path.hpp"
#include "space/maps/validator.hpp"

namespace pathscope {
namespace {

// Far below the least distance by which a line between half-integer points can miss a corner.
constexpr double kHair = 1e-7;

// How much of the leg lies in the box, from 0 to 1. It is negative if they do not meet.
double share_in_box(Point from, Point to, Point low, Point high) {
  double enters = 0;
  double leaves = 1;
  for (int axis = 0; axis < 2; ++axis) {
    const double span = to[axis] - from[axis];
    if (span == 0 && (from[axis] < low[axis] || from[axis] > high[axis])) return -1;
    if (span == 0) continue;
    const double one = (low[axis] - from[axis]) / span;
    const double other = (high[axis] - from[axis]) / span;
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
  }
  return leaves - enters;
}

bool meets_box(Point from, Point to, Point low, Point high) {
  return share_in_box(from, to, low, high) >= 0;
}

// All the cells within `margin` of the leg, and some more.
template <class Visit>
void each_cell_along(Point from, Point to, double margin, Visit visit) {
  const Point low = glm::min(from, to);
  const Point high = glm::max(from, to);
  const int reach = 1 + static_cast<int>(std::ceil(margin));
  const auto height_at = [&](double at) {
    return from.y + (to.y - from.y) * (std::clamp(at, low.x, high.x) - from.x) / (to.x - from.x);
  };
  const bool upright = high.x - low.x < 1;
  for (int x = cell_at(low).x - reach; x <= cell_at(high).x + reach; ++x) {
    const double top = upright ? low.y : std::min(height_at(x - reach), height_at(x + reach));
    const double bottom = upright ? high.y : std::max(height_at(x - reach), height_at(x + reach));
    for (int y = static_cast<int>(std::floor(top)) - reach; y <= bottom + reach; ++y)
      visit(Cell{x, y});
  }
}

// The leg that ends at `to` is followed by one to `next`, which is `to` itself at the path's end.
const char* wall_fault(const Grid& grid, Corners corners, Cell wall, Point from, Point to,
                       Point next) {
  const Point middle = centre(wall);
  if (corners == Corners::Avoid)
    return meets_box(from, to, middle - (0.5 + kHair), middle + (0.5 + kHair)) ? "touches a wall"
                                                                               : nullptr;
  for (const Cell side : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}}) {
    // Two walls side by side are taken as one, so that no path runs along their seam.
    if (!grid.is_free(wall + side) &&
        meets_box(from, to, middle - (0.5 - kHair), centre(wall + side) + (0.5 - kHair)))
      return "enters a wall";
  }
  for (const int dx : {-1, 1}) {
    const bool pinched = !grid.is_free(wall + Cell{dx, 1}) && grid.is_free(wall + Cell{dx, 0}) &&
                         grid.is_free(wall + Cell{0, 1});
    const Point pinch = middle + Point(dx, 1) / 2.0;
    if (corners == Corners::Squeeze || !pinched ||
        !meets_box(from, to, pinch - kHair, pinch + kHair))
      continue;
    const auto side_of = [&](Point point) { return glm::dot(point - pinch, Point(dx, -1)); };
    if (side_of(from) * side_of(glm::distance(to, pinch) < 2 * kHair ? next : to) < -kHair)
      return "slips between two walls";
  }
  return nullptr;
}

const char* leg_fault(const Grid& grid, Corners corners, Point from, Point to, Point next) {
  if (!meets_box(to, to, Point(-0.5 - kHair), Point(grid.width(), grid.height()) - (0.5 - kHair)))
    return "leaves the map";
  const char* fault = nullptr;
  each_cell_along(from, to, 0, [&](Cell cell) {
    if (fault == nullptr && !grid.is_free(cell))
      fault = wall_fault(grid, corners, cell, from, to, next);
  });
  return fault;
}

// The mean cost of the free cells that the leg crosses. Along a border, both sides count alike.
double mean_cost_along(const Grid& grid, Point from, Point to) {
  double costs = 0;
  double shares = 0;
  Terrain cheapest = std::numeric_limits<Terrain>::max();
  Terrain dearest = kWall;
  each_cell_along(from, to, 0, [&](Cell cell) {
    if (!grid.is_free(cell)) return;
    const double share =
        std::max(0.0, share_in_box(from, to, centre(cell) - 0.5, centre(cell) + 0.5));
    costs += share * terrain_cost(grid.at(cell));
    shares += share;
    cheapest = std::min(cheapest, grid.at(cell));
    dearest = std::max(dearest, grid.at(cell));
  });
  return cheapest == dearest || shares == 0 ? terrain_cost(dearest) : costs / shares;
}

double gap_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  if (glm::dot(point - from, along) <= 0) return glm::distance(point, from);
  if (glm::dot(point - to, along) >= 0) return glm::distance(point, to);
  return std::abs(cross(along, point - from)) / glm::length(along);
}

// The distance from the leg to the outline. Negative if the leg crosses the outline.
double gap_to_outline(Point from, Point to, std::span<const Point> corners) {
  double gap = 1e300;
  for (Point before = corners.back(); const Point corner : corners) {
    const double span = cross(to - from, corner - before);
    const auto is_within = [&](Point along) {
      const double share = cross(before - from, along) / span;
      return share > 0 && share < 1;
    };
    if (span != 0 && is_within(to - from) && is_within(corner - before)) return -1;
    gap = std::min({gap, gap_to_segment(corner, from, to), gap_to_segment(from, before, corner),
                    gap_to_segment(to, before, corner)});
    before = corner;
  }
  return gap;
}

double gap_to_shape(Point from, Point to, const Shape& shape) {
  if (shape.kind == Shape::Kind::Circle)
    return gap_to_segment(shape.points[0], from, to) - shape.radius;
  return std::min(shape.surface(from).distance, gap_to_outline(from, to, shape.outline()));
}

// A point may run along an outline, or touch a corner, and rounding can make either look like a
// crossing. So for a point, a piece of the leg between two places on the outline must be inside.
bool enters_shape(Point from, Point to, double radius, const Shape& shape) {
  if (radius > 0 || shape.kind == Shape::Kind::Circle)
    return gap_to_shape(from, to, shape) < radius - kHair;
  std::vector<double> cuts = {0, 1};
  const Path corners = shape.outline();
  for (Point before = corners.back(); const Point corner : corners) {
    const double span = cross(to - from, corner - before);
    if (span != 0)
      cuts.push_back(std::clamp(cross(before - from, corner - before) / span, 0.0, 1.0));
    before = corner;
  }
  std::ranges::sort(cuts);
  return std::ranges::adjacent_find(cuts, [&](double one, double next) {
           return shape.surface(from + (to - from) * ((one + next) / 2)).distance < -kHair;
         }) != cuts.end();
}

}  // namespace

std::string clearance_fault(const Grid& grid, std::span<const Shape> shapes, double radius,
                            const Path& path) {
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Point from = path[index - 1];
    const Point to = path[index];
    double gap = radius;
    each_cell_along(from, to, radius, [&](Cell cell) {
      if (grid.is_free(cell)) return;
      const Point low = centre(cell) - 0.5;
      gap = std::min(
          gap, gap_to_outline(from, to,
                              std::array{low, low + Point(1, 0), low + 1.0, low + Point(0, 1)}));
    });
    if (gap < radius - kHair)
      return fmt::format("{} to {} passes too near a wall", to_text(from), to_text(to));
  }
  return shape_fault(shapes, radius, path);
}

std::string shape_fault(std::span<const Shape> shapes, double radius, const Path& path) {
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Point from = path[index - 1];
    const Point to = path[index];
    for (const Shape& shape : shapes) {
      if (enters_shape(from, to, radius, shape))
        return fmt::format("{} to {} runs into a shape", to_text(from), to_text(to));
    }
  }
  return {};
}

PathCheck measure_lines(const Grid& grid, Corners corners, const Path& path, Cell start,
                        Cell goal) {
  PathCheck check = {0, end_fault(grid, path, start, goal)};
  for (std::size_t index = 1; index < path.size() && check.valid(); ++index) {
    const Point from = path[index - 1];
    const Point to = path[index];
    if (const char* fault =
            leg_fault(grid, corners, from, to, path[std::min(index + 1, path.size() - 1)])) {
      return {0, fmt::format("{} to {} {}", to_text(from), to_text(to), fault)};
    }
    check.cost += glm::distance(from, to) * mean_cost_along(grid, from, to);
  }
  return check;
}

}  // namespace pathscope
