#pragma once

#include "base/cell.hpp"

namespace pathscope {

inline double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

double path_length(const Path& path);

// Without repeated points, and without those that lie straight on the way.
Path turning_points(const Path& path);

}  // namespace pathscope
