// Leads an agent along a planned route, by a waypoint that keeps a little way ahead and in sight.
#pragma once

#include "motion/obstacles.hpp"

namespace pathscope {

class RouteFollower {
 public:
  RouteFollower(const Obstacles& obstacles, const Path& route, double radius);

  bool empty() const { return waypoints_.empty(); }

  // The agent always fits along the straight line to it, if it has left such lines only where
  // may_stray() let it.
  Point waypoint(Point at, double look_ahead);

  // Whether a step keeps its distance from the obstacles, and the waypoint in sight.
  bool may_stray(Point from, Point to) const;

  // How many waypoints lie behind the present one.
  std::size_t passed() const { return next_; }

 private:
  // The radius, with a little to spare where there is that much.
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
