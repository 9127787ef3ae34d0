#include "geometry/funnel.hpp"

#include "geometry/path.hpp"

namespace pathscope {

Funnel::Funnel(Point start, Point goal, std::vector<Segment> portals)
    : portals_(std::move(portals)), path_{start}, sides_{{{start, 0}, {start, 0}}} {
  portals_.push_back({goal, goal});
}

bool Funnel::step() {
  const Segment portal = portals_[next_++];
  const Point apex = path_.back();
  for (const int side : {0, 1}) {
    // Positive when `to` lies inward of `from`, as this side sees it.
    const auto inward = [&](Point from, Point to) {
      return (side == 0 ? 1 : -1) * cross(from - apex, to - apex);
    };
    if (inward(sides_[side].at, portal[side]) < 0) continue;
    const Side other = sides_[1 - side];
    if (sides_[side].at == apex || other.at == apex || inward(other.at, portal[side]) <= 0) {
      sides_[side] = {portal[side], next_};
      continue;
    }
    // This side has crossed the other, whose end is therefore a corner. The search goes on from
    // there.
    path_.push_back(other.at);
    sides_ = {other, other};
    next_ = std::min(other.after, portals_.size() - 1);
    return true;
  }
  if (done()) {
    path_.push_back(portal[0]);
    path_ = turning_points(path_);
  }
  return false;
}

}  // namespace pathscope
