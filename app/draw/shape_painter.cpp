#include "draw/shape_painter.hpp"

namespace pathscope {
namespace {

std::vector<Vec> corners_on_screen(const Lens& lens, const Shape& shape) {
  std::vector<Vec> corners;
  for (const Point corner : shape.outline()) corners.push_back(lens.to_screen(corner));
  return corners;
}

// In strips a pixel high, which suits any polygon, also one that crosses itself.
void fill_polygon(const Easel& easel, const std::vector<Vec>& corners, Colour colour) {
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec::y);
  for (int row = static_cast<int>(std::max(top.y, easel.lens.box.min.y));
       static_cast<float>(row) < std::min(bottom.y, easel.lens.box.max.y); ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    std::vector<float> crossings;
    for (Vec before = corners.back(); const Vec corner : corners) {
      if ((before.y > y) != (corner.y > y))
        crossings.push_back(before.x +
                            (y - before.y) / (corner.y - before.y) * (corner.x - before.x));
      before = corner;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); index += 2)
      easel.canvas.fill({{crossings[index - 1], y - 0.5F}, {crossings[index], y + 0.5F}}, colour);
  }
}

}  // namespace

void paint_shape_outline(const Easel& easel, const Shape& shape, Colour colour, float width) {
  easel.canvas.polyline(corners_on_screen(easel.lens, shape), colour, width * easel.scale, true);
}

void paint_shapes(const Easel& easel, std::span<const Shape> shapes, bool solid) {
  const Colour colour = easel.theme.wall;
  for (const Shape& shape : shapes) {
    if (!solid) {
      paint_shape_outline(easel, shape, easel.theme.accent, 1.5F);
      easel.legend.add(Swatch::Ring, easel.theme.accent, "Shape");
    } else if (shape.kind == Shape::Kind::Circle) {
      easel.canvas.disc(
          easel.lens.to_screen(shape.points.front()),
          std::max(2 * easel.scale, static_cast<float>(shape.radius) * easel.lens.zoom()), colour);
    } else if (shape.kind == Shape::Kind::Rectangle) {
      easel.canvas.polygon(corners_on_screen(easel.lens, shape), colour);
      paint_shape_outline(easel, shape, colour, 1.5F);
    } else {
      fill_polygon(easel, corners_on_screen(easel.lens, shape), colour);
      paint_shape_outline(easel, shape, colour, 1.5F);
    }
  }
}

}  // namespace pathscope
