#pragma once

#include "draw/easel.hpp"
#include "geometry/shape.hpp"

namespace pathscope {

// Solid, or as outlines over the cells that stand for them.
void paint_shapes(const Easel& easel, std::span<const Shape> shapes, bool solid);

void paint_shape_outline(const Easel& easel, const Shape& shape, Colour colour, float width);

}  // namespace pathscope
