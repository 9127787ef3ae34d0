#pragma once

#include <array>

#include "base/cell.hpp"

namespace pathscope {

using Segment = std::array<Point, 2>;

// Marching squares, for one square: adds the pieces of the line on which a quantity equals `level`.
// `values` are at the square's corners, clockwise from the top left one, which is `corner`.
inline void add_isoline(Point corner, double side, const std::array<double, 4>& values,
                        double level, std::vector<Segment>& segments) {
  constexpr std::array<Point, 4> kCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  Segment piece;
  int crossings = 0;
  for (int from = 0; from < 4; ++from) {
    const int to = (from + 1) % 4;
    if ((values[from] < level) == (values[to] < level)) continue;
    const double share = (level - values[from]) / (values[to] - values[from]);
    piece[crossings++ % 2] =
        corner + (kCorners[from] + (kCorners[to] - kCorners[from]) * share) * side;
    if (crossings % 2 == 0) segments.push_back(piece);
  }
}

}  // namespace pathscope
