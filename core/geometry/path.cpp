#include "geometry/path.hpp"

namespace pathscope {

double path_length(const Path& path) {
  double length = 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    length += glm::distance(path[index - 1], path[index]);
  return length;
}

Path turning_points(const Path& path) {
  Path turns;
  for (const Point point : path) {
    if (!turns.empty() && point == turns.back()) continue;
    if (turns.size() >= 2) {
      const Point before = turns.back() - turns[turns.size() - 2];
      if (cross(before, point - turns.back()) == 0 && glm::dot(before, point - turns.back()) > 0)
        turns.pop_back();
    }
    turns.push_back(point);
  }
  return turns;
}

}  // namespace pathscope
