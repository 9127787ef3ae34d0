// The repelling sources that a stalled agent drops, sorted into square bins, so that sampling the
// field does not get slower with every one of them.
#pragma once

#include <map>
#include <span>

#include "world/maps/motion/field_scene.hpp"

namespace pathscope {

class VirtualObstacles {
 public:
  // Without a limit, an agent in a closed hollow would drop sources for ever.
  static constexpr std::size_t kMostInOnePlace = 400;

  // No source may have a range above `longest_range`.
  explicit VirtualObstacles(double longest_range = 4) : bin_side_(longest_range / 2) {}

  void add(const ForceSource& source);

  // In the order in which they were dropped.
  const std::vector<ForceSource>& all() const { return sources_; }

  // The indices in all(), in ascending order, of the sources that may reach a point.
  std::span<const int> near(Point point) const;

  bool is_full_at(Point point) const { return near(point).size() >= kMostInOnePlace; }

  friend bool operator==(const VirtualObstacles&, const VirtualObstacles&) = default;

 private:
  double bin_side_;
  std::vector<ForceSource> sources_;
  std::map<std::pair<int, int>, std::vector<int>> bins_;
};

}  // namespace pathscope
