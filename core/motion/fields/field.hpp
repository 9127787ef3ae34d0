// A potential field (Khatib, 1986) as one agent meets it at one moment. Every force is the
// downhill slope of its potential.
#pragma once

#include "motion/fields/virtual_obstacles.hpp"
#include "motion/obstacles.hpp"
#include "world/maps/motion/field_scene.hpp"

namespace pathscope {

// Another agent, or a moving obstacle drawn out along its predicted way.
struct Body {
  Point from;
  Point to;
  double radius;
  bool is_agent;
};

struct Force {
  enum class From { Goal, Waypoint, Obstacle, Agent, Mover, Source, VirtualObstacles };

  From from;
  Point force;
  int id = 0;           // among its kind
  double distance = 0;  // to it
};

struct FieldSample {
  double potential = 0;
  Point force = {0, 0};
};

struct Field {
  const Obstacles* obstacles;
  FieldSettings settings;
  double radius;  // of the agent
  Point goal;
  std::vector<ForceSource> sources = {};
  std::vector<Body> bodies = {};
  const VirtualObstacles* bumps = nullptr;
  int bump_count = 0;  // how many of them have been dropped by now

  // Finite everywhere. `parts`, if given, gets the forces that add up to the sum.
  FieldSample at(Point point, std::vector<Force>* parts = nullptr) const;

  // Follows the force in ever smaller steps, to where it comes to rest or is `reach` away.
  Point settle(Point from, double reach) const;
};

// Of unit length, or zero for zero.
inline Point direction_of(Point vector) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : vector;
}

}  // namespace pathscope
