#include "motion/route_follower.hpp"

#include <algorithm>

namespace pathscope {
namespace {

// The best of a few places round `point`. At a surface its normal is not to be trusted.
Point moved_clear(const Obstacles& obstacles, Point point, double wanted) {
  for (double hop = wanted; hop > 0.05; hop *= 0.6) {
    const Point from = point;
    double best = obstacles.nearest(from, wanted).distance;
    if (best >= wanted) break;
    const bool on_surface = best < 1e-3;
    for (int near = 0; near < 9; ++near) {
      const Point tried = from + centre({near % 3 - 1, near / 3 - 1}) * std::min(hop, 0.4);
      const double clearance = obstacles.nearest(tried, wanted + 1).distance;
      if (clearance > best && (on_surface || obstacles.is_clear(from, tried, 0)))
        std::tie(point, best) = std::pair(tried, clearance);
    }
  }
  return point;
}

}  // namespace

RouteFollower::RouteFollower(const Obstacles& obstacles, const Path& route, double radius)
    : obstacles_(&obstacles), radius_(radius) {
  constexpr double kSpacing = 0.25;
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const int pieces =
        static_cast<int>(std::ceil(glm::distance(route[leg - 1], route[leg]) / kSpacing));
    for (int piece = 0; piece < pieces; ++piece) {
      waypoints_.push_back(moved_clear(
          obstacles, route[leg - 1] + (route[leg] - route[leg - 1]) * (1.0 * piece / pieces),
          radius + 0.3));
    }
  }
  if (!route.empty()) waypoints_.push_back(route.back());
}

Point RouteFollower::waypoint(Point at, double look_ahead) {
  const auto in_sight = [&](std::size_t index) { return sees(at, waypoints_[index]); };
  // An agent that was pushed aside may have lost sight of its waypoint.
  for (std::size_t back = 0; back <= std::min<std::size_t>(next_, 60); ++back) {
    if (!in_sight(next_ - back)) continue;
    next_ -= back;
    break;
  }
  for (std::size_t ahead = next_ + 1; ahead < std::min(waypoints_.size(), next_ + 8); ++ahead) {
    if (glm::distance(at, waypoints_[next_]) >= look_ahead) break;
    if (in_sight(ahead)) next_ = ahead;
  }
  return waypoints_[next_];
}

Path shortcut(const Obstacles& obstacles, const Path& trail, double clearance) {
  Path path = {trail.front()};
  for (std::size_t at = 0; at + 1 < trail.size();) {
    // Halving the stride skips loops without trying every pair of points.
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
