#include "geometry/shape.hpp"

#include <array>
#include <numbers>

#include <glm/common.hpp>

#include "geometry/path.hpp"

namespace pathscope {
namespace {

std::array<Point, 4> corners_of(const Bounds& box) {
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

bool encloses(std::span<const Point> corners, Point point) {
  bool inside = false;
  for (Point before = corners.back(); const Point corner : corners) {
    if ((before.y > point.y) != (corner.y > point.y)) {
      inside ^=
          point.x < before.x + (point.y - before.y) / (corner.y - before.y) * (corner.x - before.x);
    }
    before = corner;
  }
  return inside;
}

Surface polygon_surface(std::span<const Point> corners, Point from) {
  Surface best = {1e300, {1, 0}};
  Point edge(0, 1);
  for (Point before = corners.back(); const Point corner : corners) {
    const Surface surface = surface_round(nearest_on_segment(from, before, corner), 0, from);
    if (surface.distance < best.distance) {
      best = surface;
      if (corner != before) edge = glm::normalize(corner - before);
    }
    before = corner;
  }
  // On the outline itself, the normal is perpendicular to the edge.
  if (best.distance == 0) best.normal = {edge.y, -edge.x};
  if (!encloses(corners, best.distance == 0 ? from + best.normal * 1e-6 : from)) return best;
  return {-best.distance, -best.normal};
}

}  // namespace

Bounds Bounds::between(Point a, Point b) {
  return {glm::min(a, b), glm::max(a, b)};
}

Point nearest_on_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const double squared = glm::dot(along, along);
  return squared == 0
             ? from
             : from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0);
}

bool meets_outline(Point from, Point to, std::span<const Point> corners, double gap) {
  const auto separates = [](Point a, Point b, Point one, Point other) {
    return cross(b - a, one - a) * cross(b - a, other - a) < 0;
  };
  for (Point before = corners.back(); const Point corner : corners) {
    if (glm::distance(corner, nearest_on_segment(corner, from, to)) < gap) return true;
    if (separates(from, to, before, corner) && separates(before, corner, from, to)) return true;
    before = corner;
  }
  return false;
}

bool Shape::is_met_by(Point from, Point to, double gap) const {
  if (kind == Kind::Circle)
    return meets_outline(from, to, std::span(points).first(1), gap + radius);
  return kind == Kind::Rectangle ? meets_outline(from, to, corners_of(bounds()), gap)
                                 : meets_outline(from, to, points, gap);
}

Bounds Shape::bounds() const {
  Bounds box = {points.front(), points.front()};
  for (const Point point : points) box = {glm::min(box.min, point), glm::max(box.max, point)};
  return {box.min - radius, box.max + radius};
}

Surface Shape::surface(Point from) const {
  if (kind == Kind::Circle) return surface_round(points.front(), radius, from);
  return kind == Kind::Rectangle ? polygon_surface(corners_of(bounds()), from)
                                 : polygon_surface(points, from);
}

Path Shape::outline() const {
  constexpr int kCorners = 48;
  if (kind == Kind::Polygon) return points;
  if (kind == Kind::Rectangle) {
    const auto corners = corners_of(bounds());
    return {corners.begin(), corners.end()};
  }
  Path corners;
  for (int index = 0; index < kCorners; ++index) {
    const double angle = 2 * std::numbers::pi * index / kCorners;
    corners.push_back(points.front() + radius * unit_at(angle));
  }
  return corners;
}

}  // namespace pathscope
