// Circles, rectangles and polygons, and exact distances to them.
#pragma once

#include <span>

#include "base/cell.hpp"

namespace pathscope {

struct Bounds {
  Point min;
  Point max;

  static Bounds between(Point a, Point b);
  Point middle() const { return (min + max) / 2.0; }
  bool contains(Point point) const {
    return point.x >= min.x && point.y >= min.y && point.x <= max.x && point.y <= max.y;
  }
  Point nearest(Point point) const {
    return {std::min(std::max(point.x, min.x), max.x), std::min(std::max(point.y, min.y), max.y)};
  }

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

// How far a point is from a shape's outline, and in which direction.
struct Surface {
  double distance;  // negative inside
  Point normal;     // the outward unit normal at the outline's nearest point
};

struct Shape {
  enum class Kind { Circle, Rectangle, Polygon };

  Kind kind = Kind::Circle;
  Path points;  // the centre; two opposite corners; or at least three corners in order
  double radius = 0;

  static Shape circle(Point middle, double radius) { return {Kind::Circle, {middle}, radius}; }
  static Shape rectangle(Point corner, Point opposite) {
    return {Kind::Rectangle, {corner, opposite}};
  }

  Bounds bounds() const;
  Surface surface(Point from) const;

  // The outline as a polygon. A circle gets 48 corners.
  Path outline() const;
  // Whether a segment comes within `gap` of the shape. Both its ends must be further away.
  bool is_met_by(Point from, Point to, double gap) const;

  friend bool operator==(const Shape&, const Shape&) = default;
};

Point nearest_on_segment(Point point, Point from, Point to);
// Whether a segment crosses an outline or comes within `gap` of one of its corners.
bool meets_outline(Point from, Point to, std::span<const Point> corners, double gap);

// The Surface of the disc with centre `nearest`. At that centre, the normal points right.
inline Surface surface_round(Point nearest, double radius, Point from) {
  const double distance = glm::distance(from, nearest);
  return {distance - radius, distance > 0 ? (from - nearest) / distance : Point(1, 0)};
}

}  // namespace pathscope
