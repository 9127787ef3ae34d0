// Turns a planned route, which knows only cells, into points that a disc can really go along.
#pragma once

#include "motion/obstacles.hpp"

namespace pathscope {

struct Waypoints {
  Path points;            // the disc fits along the straight line from each to the next
  bool complete = false;  // false if the points end before a gap that is too narrow
};

// The route may graze walls and cut the corners of shapes. It is moved clear of them, and mended by
// short detours. The disc must fit at the route's first point.
Waypoints lay_waypoints(const Obstacles& obstacles, const Path& route, double radius);

// An agent arrives near its goal, so the goal itself may be too close to a wall for it.
Point where_it_fits(const Obstacles& obstacles, Point goal, double radius);

}  // namespace pathscope
