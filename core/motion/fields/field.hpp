// A potential field (Khatib, 1986) for one agent at one moment. Force = −gradient of potential.
#pragma once

#include "motion/fields/virtual_obstacles.hpp"
#include "motion/obstacles.hpp"
#include "world/maps/motion/field_scene.hpp"

namespace pathscope {

// A capsule that repels: another agent, or a moving obstacle stretched along its predicted path.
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
  int id = 0;           // which obstacle or source
  double distance = 0;  // from the agent to the cause of the force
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
  int bump_count = 0;  // how many of `bumps` have been dropped by this moment

  // The potential and the force, which are finite everywhere. `parts`, if given, receives the
  // separate forces that make up the sum.
  FieldSample at(Point point, std::vector<Force>* parts = nullptr) const;

  // Descends in shrinking steps, and returns the resting point. Stops at `reach` from `from`.
  Point settle(Point from, double reach) const;
};

// The vector scaled to length 1. The zero vector stays zero.
inline Point direction_of(Point vector) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : vector;
}

}  // namespace pathscope
