#pragma once

#include <array>

#include "base/cell.hpp"

namespace pathscope {

using Segment = std::array<Point, 2>;

// Marching squares, for one square: adds the pieces of the line on which a quantity equals `level`.
// `values` are at the square's corners, clockwise from the top left one, which is `corner`.
void add_isoline(Point corner, double side, const std::array<double, 4>& values, double level,
                 std::vector<Segment>& segments);

}  // namespace pathscope
