#pragma once

#include <functional>

#include "geometry/shape.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// Makes a wall of every cell that the shapes together cover by at least `share`, measured on 20 by
// 20 points. With a share of 0 that is exactly the cells that a shape reaches into, however thin.
Grid covered(Grid grid, const std::vector<Shape>& shapes, double share);

// Calls `visit` for the cells of the map that may come within `margin` of the shape.
void each_cell_near(const Grid& grid, const Shape& shape, double margin,
                    const std::function<void(Cell)>& visit);

}  // namespace pathscope
