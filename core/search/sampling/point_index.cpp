#include "search/sampling/point_index.hpp"

#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace pathscope {

double PointIndex::Box::squared_gap(Point to) const {
  const Point gap = filled.nearest(to) - to;
  return glm::dot(gap, gap);
}

void PointIndex::put(int box, const Entry& entry) {
  constexpr std::size_t kMostInABox = 24;
  constexpr double kSmallestSide = 1e-6;
  for (;;) {
    Box& here = boxes_[box];
    here.filled = {glm::min(here.filled.min, entry.at), glm::max(here.filled.max, entry.at)};
    if (here.halves == 0) break;
    box = here.halves + (boxes_[here.halves].region.contains(entry.at) ? 0 : 1);
  }
  Box& leaf = boxes_[box];
  leaf.entries.push_back(entry);
  if (leaf.entries.size() > kMostInABox && leaf.region.max.x - leaf.region.min.x > kSmallestSide)
    split(box);
}

void PointIndex::split(int box) {
  Bounds first = boxes_[box].region;
  Bounds second = first;
  const Point size = first.max - first.min;
  const int axis = size.x >= size.y ? 0 : 1;
  first.max[axis] = second.min[axis] = first.middle()[axis];
  boxes_[box].halves = static_cast<int>(boxes_.size());
  boxes_.push_back({first});
  boxes_.push_back({second});
  for (const Entry& entry : std::exchange(boxes_[box].entries, {})) put(box, entry);
}

PointIndex::Found PointIndex::nearest(Point to) const {
  Found best = {0, 1e300};
  seek_nearest(boxes_[0], to, best);
  return {best.index, std::sqrt(best.distance)};
}

// Here the best distance is squared.
void PointIndex::seek_nearest(const Box& box, Point to, Found& best) const {
  for (const auto& [at, index] : box.entries) {
    const double squared = glm::dot(at - to, at - to);
    if (squared < best.distance) best = {index, squared};
  }
  if (box.halves == 0) return;
  const std::array gaps = {boxes_[box.halves].squared_gap(to),
                           boxes_[box.halves + 1].squared_gap(to)};
  const int nearer = gaps[0] <= gaps[1] ? 0 : 1;
  for (const int half : {nearer, 1 - nearer}) {
    if (gaps[half] < best.distance) seek_nearest(boxes_[box.halves + half], to, best);
  }
}

}  // namespace pathscope
