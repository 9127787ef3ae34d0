// Leads an agent along a planned route, by a waypoint that keeps a little way ahead and in sight.
#pragma once

#include "motion/obstacles.hpp"

namespace pathscope {

class RouteFollower {
 public:
  RouteFollower(const Obstacles& obstacles, const Path& route, double radius);

  bool empty() const { return waypoints_.empty(); }

  // Advances to the next waypoint to aim at. The agent fits along the straight line to it, provided
  // that may_stray() allowed every step that left such a line.
  Point waypoint(Point at, double look_ahead);

  // Whether a step stays clear of the obstacles, and keeps the waypoint in sight.
  bool may_stray(Point from, Point to) const;

  // How many waypoints lie behind the present one.
  std::size_t passed() const { return next_; }

 private:
  // The clearance to keep at a point: the radius, plus up to 0.05 where there is room.
  double room_at(Point point) const;
  bool sees(Point from, Point to) const;

  const Obstacles& obstacles_;
  Path waypoints_;
  double radius_;
  std::size_t next_ = 0;
};

// Cuts every corner of a trail that can be cut while keeping `clearance` from the obstacles.
Path shortcut(const Obstacles& obstacles, const Path& trail, double clearance);

}  // namespace pathscope
