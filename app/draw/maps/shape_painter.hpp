#pragma once

#include "draw/paint_context.hpp"
#include "geometry/shape.hpp"

namespace pathscope {

// Fills the shapes if `solid`. Otherwise draws their outlines, over the cells that they block.
void paint_shapes(const PaintContext& context, std::span<const Shape> shapes, bool solid);

void paint_shape_outline(const PaintContext& context, const Shape& shape, Colour colour,
                         float width);

}  // namespace pathscope
