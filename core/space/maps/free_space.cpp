#include "space/maps/free_space.hpp"

#include <glm/common.hpp>

#include "space/maps/sweep.hpp"
#include "world/maps/clearance.hpp"
#include "world/maps/cover.hpp"

namespace pathscope {

FreeSpace::FreeSpace(const Grid& grid, std::vector<Shape> shapes, double radius)
    : walls_(grid, {Moves::Eight, Corners::Touch}),
      shapes_(std::move(shapes)),
      has_radius_(radius > 0),
      clearance_(std::max(radius, 1e-6)),
      inside_{Point(tested_radius() - 0.5),
              Point(grid.width(), grid.height()) - (tested_radius() + 0.5)},
      extent_{Point(grid.width(), grid.height()), Point(-1)} {
  for (const Shape& shape : shapes_)
    shape_bounds_.push_back({shape.bounds().min - clearance_, shape.bounds().max + clearance_});
  const WallBits& rows = walls_.rows();
  const int last = grid.width() - 1;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = rows.next_free(y, 0, last); x <= last;) {
      const int end = rows.next_wall(y, x);
      area_ += end - x;
      extent_ = {glm::min(extent_.min, Point(x, y) - 0.5),
                 glm::max(extent_.max, Point(end - 1, y) + 0.5)};
      x = rows.next_free(y, end, last);
    }
  }
}

[[gnu::flatten]] bool FreeSpace::fits_along(Point from, Point to) const {
  if (!inside_.contains(from) || !inside_.contains(to)) return false;
  const auto is_free = [&](int row, int first, int last) {
    return walls_.rows().is_clear(row, first, last - first + 1);
  };
  return each_swept_run(from, to, tested_radius(), is_free) && !meets_shapes(from, to);
}

bool FreeSpace::meets_shapes(Point from, Point to) const {
  const Point low = glm::min(from, to);
  const Point high = glm::max(from, to);
  const double gap = tested_radius();
  for (std::size_t index = 0; index < shapes_.size(); ++index) {
    const auto& [min, max] = shape_bounds_[index];
    if (high.x < min.x || high.y < min.y || low.x > max.x || low.y > max.y) continue;
    const Shape& shape = shapes_[index];
    if (shape.surface(from).distance < gap || shape.surface(to).distance < gap ||
        shape.is_met_by(from, to, gap))
      return true;
  }
  return false;
}

Grid FreeSpace::standing_cells() const {
  // Clearances are quick but rounded, so only the close calls are tested exactly.
  constexpr double kCloseCall = 1e-3;
  Grid grid = walls_.grid();
  const std::vector<float> gaps =
      clearance_ > 0.5 ? clearances(grid, clearance_ + 1) : std::vector<float>();
  for (int index = 0; index < std::ssize(gaps); ++index) {
    const Cell cell = grid.cell(index);
    if (gaps[index] < clearance_ - kCloseCall ||
        (gaps[index] < clearance_ + kCloseCall && !fits(centre(cell))))
      grid.set(cell, kWall);
  }
  for (const Shape& shape : shapes_) {
    each_cell_near(grid, shape, clearance_, [&](Cell cell) {
      if (shape.surface(centre(cell)).distance < tested_radius()) grid.set(cell, kWall);
    });
  }
  return grid;
}

}  // namespace pathscope
