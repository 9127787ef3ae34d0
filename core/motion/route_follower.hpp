// Leads an agent along a planned route, by a waypoint that keeps a little way ahead and in sight.
#pragma once

#include "motion/obstacles.hpp"

namespace pathscope {

class RouteFollower {
 public:
  RouteFollower() = default;

  // The route may graze walls: its waypoints are moved clear of them.
  RouteFollower(const Obstacles& obstacles, const Path& route, double radius);

  bool empty() const { return waypoints_.empty(); }
  Point waypoint(Point at, double look_ahead);

  // With a little room to spare, so that a step along that line is never refused.
  bool sees(Point from, Point to) const { return obstacles_->is_clear(from, to, radius_ + 0.04); }

 private:
  const Obstacles* obstacles_ = nullptr;
  Path waypoints_;
  double radius_ = 0;
  std::size_t next_ = 0;
};

// Cuts every corner of a trail that can be cut while keeping `clearance` from the obstacles.
Path shortcut(const Obstacles& obstacles, const Path& trail, double clearance);

}  // namespace pathscope
