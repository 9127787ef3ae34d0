// A joint plan for round agents that move freely. It is made on a lattice whose points are so far
// apart that two agents at different ones do not touch.
#pragma once

#include "base/progress.hpp"
#include "motion/obstacles.hpp"
#include "world/maps/grid_world.hpp"

namespace pathscope {

struct Timetable {
  // An agent before one step of the field.
  struct Entry {
    Point at;
    Point waypoint;
  };

  std::vector<std::vector<Entry>> entries;  // by agent, up to its arrival
  std::vector<Path> routes;
  FleetMethod method;
  double spacing;  // of the lattice, in cells

  int last_step() const;
};

// No two agents of the result ever overlap. Nothing if no lattice that was tried gives a plan.
std::optional<Timetable> make_timetable(const MapScene& scene, const Obstacles& obstacles,
                                        std::span<const ExtraAgent> agents, Progress* progress);

}  // namespace pathscope
