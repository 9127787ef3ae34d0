#include "world/maps/cover.hpp"

#include <utility>

namespace pathscope {
namespace {

constexpr double kHalfDiagonal = 0.7072;

// Whether a part of the segment lies inside the box.
bool enters_box(Point from, Point to, const Bounds& box) {
  double first = 0;
  double last = 1;
  for (const int axis : {0, 1}) {
    const double along = to[axis] - from[axis];
    if (along == 0) {
      if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) return false;
      continue;
    }
    const auto [in, out] =
        std::minmax({(box.min[axis] - from[axis]) / along, (box.max[axis] - from[axis]) / along});
    first = std::max(first, in);
    last = std::min(last, out);
  }
  return first <= last;
}

// To touch the cell's border is not enough.
bool reaches_into(const Shape& shape, Cell cell) {
  constexpr double kHalfSide = 0.5 - 1e-9;
  const Bounds box = {centre(cell) - kHalfSide, centre(cell) + kHalfSide};
  if (shape.kind == Shape::Kind::Circle)
    return glm::distance(shape.points[0], box.nearest(shape.points[0])) < shape.radius;
  const Path outline = shape.outline();
  for (Point before = outline.back(); const Point corner : outline) {
    if (enters_box(std::exchange(before, corner), corner, box)) return true;
  }
  return shape.surface(centre(cell)).distance < 0;
}

bool is_covered(Cell cell, const std::vector<Shape>& shapes, double share) {
  constexpr int kSamples = 20;
  std::vector<const Shape*> touching;
  for (const Shape& shape : shapes) {
    const double distance = shape.surface(centre(cell)).distance;
    if (distance < -kHalfDiagonal) return true;
    if (distance < kHalfDiagonal) touching.push_back(&shape);
  }
  int inside = 0;
  for (int index = 0; index < kSamples * kSamples; ++index) {
    const Point sample = centre(cell) - 0.5 +
                         (centre({index % kSamples, index / kSamples}) + 0.5) / double{kSamples};
    inside += std::ranges::any_of(
        touching, [&](const Shape* shape) { return shape->surface(sample).distance <= 0; });
  }
  return inside >= share * kSamples * kSamples - 1e-9;
}

}  // namespace

void each_cell_near(const Grid& grid, const Shape& shape, double margin,
                    const std::function<void(Cell)>& visit) {
  const Cell first = cell_within(grid, shape.bounds().min - margin);
  const Cell last = cell_within(grid, shape.bounds().max + margin);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit({x, y});
  }
}

Grid covered(Grid grid, const std::vector<Shape>& shapes, double share) {
  for (const Shape& shape : shapes) {
    each_cell_near(grid, shape, 0, [&](Cell cell) {
      if (!grid.is_free(cell)) return;
      const double distance = shape.surface(centre(cell)).distance;
      if (distance < -kHalfDiagonal ||
          (distance < kHalfDiagonal &&
           (share == 0 ? reaches_into(shape, cell) : is_covered(cell, shapes, share))))
        grid.set(cell, kWall);
    });
  }
  return grid;
}

}  // namespace pathscope
