#include "motion/fields/virtual_obstacles.hpp"

namespace pathscope {

void VirtualObstacles::add(const ForceSource& source) {
  const Cell first = cell_at((source.at - source.range) / bin_side_);
  const Cell last = cell_at((source.at + source.range) / bin_side_);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x)
      bins_[{x, y}].push_back(static_cast<int>(sources_.size()));
  }
  sources_.push_back(source);
}

std::span<const int> VirtualObstacles::near(Point point) const {
  const Cell bin = cell_at(point / bin_side_);
  const auto found = bins_.find({bin.x, bin.y});
  return found == bins_.end() ? std::span<const int>() : found->second;
}

}  // namespace pathscope
