#pragma once

#include "base/cell.hpp"

namespace pathscope {

inline double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

double path_length(const Path& path);

// The path without repeated points, and without the points at which it goes straight on.
Path turning_points(const Path& path);

}  // namespace pathscope
