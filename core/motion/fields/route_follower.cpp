#include "motion/fields/route_follower.hpp"

#include <algorithm>

#include "motion/fields/waypoints.hpp"

namespace pathscope {

RouteFollower::RouteFollower(const Obstacles& obstacles, const Path& route, double radius)
    : obstacles_(obstacles),
      waypoints_(lay_waypoints(obstacles, route, radius).points),
      radius_(radius) {}

double RouteFollower::room_at(Point point) const {
  constexpr double kSpare = 0.05;
  return std::max(radius_, obstacles_.nearest(point, radius_ + kSpare).distance);
}

bool RouteFollower::sees(Point from, Point to) const {
  return obstacles_.fits_along(from, to, std::min(room_at(from), room_at(to)));
}

bool RouteFollower::may_stray(Point from, Point to) const {
  return obstacles_.fits_along(from, to, room_at(from)) && sees(to, waypoints_[next_]);
}

Point RouteFollower::waypoint(Point at, double look_ahead) {
  constexpr std::size_t kMostHidden = 8;
  // From a waypoint the next can always be reached, though perhaps with no room to spare.
  while (next_ + 1 < waypoints_.size() && at == waypoints_[next_]) ++next_;
  for (std::size_t ahead = next_ + 1; ahead < std::min(waypoints_.size(), next_ + kMostHidden);
       ++ahead) {
    if (glm::distance(at, waypoints_[next_]) >= look_ahead) break;
    if (sees(at, waypoints_[ahead])) next_ = ahead;
  }
  return waypoints_[next_];
}

Path shortcut(const Obstacles& obstacles, const Path& trail, double clearance) {
  Path path = {trail.front()};
  for (std::size_t at = 0; at + 1 < trail.size();) {
    // A shrinking stride skips loops without trying every pair of points.
    std::size_t reach = at + 1;
    for (std::size_t stride = trail.size(); stride > 0; stride = stride * 3 / 4) {
      const std::size_t tried = std::min(reach + stride, trail.size() - 1);
      if (tried > reach && obstacles.is_clear(trail[at], trail[tried], clearance)) reach = tried;
    }
    path.push_back(trail[at = reach]);
  }
  return path;
}

}  // namespace pathscope
