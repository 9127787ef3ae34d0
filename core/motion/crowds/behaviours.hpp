// Reynolds's steering behaviours (1999). Each returns the desired change of velocity.
#pragma once

#include "motion/crowds/neighbours.hpp"
#include "motion/fields/field.hpp"

namespace pathscope {

inline Point seek(const Agent& agent, Point target, double speed) {
  return direction_of(target - agent.at) * speed - agent.velocity;
}
inline Point flee(const Agent& agent, Point threat, double speed) {
  return direction_of(agent.at - threat) * speed - agent.velocity;
}

inline Point arrive(const Agent& agent, Point target, double speed) {
  constexpr double kBrakingSeconds = 1.2;
  return seek(agent, target, std::min(speed, glm::distance(agent.at, target) / kBrakingSeconds));
}

// The first point at which `agent` could intercept `other`, if `other` keeps its velocity.
Point predicted(const Agent& agent, const Agent& other, double speed);

inline Point heading_of(const Agent& agent) {
  return agent.velocity != Point(0) ? glm::normalize(agent.velocity)
                                    : Point(std::cos(agent.id), std::sin(agent.id));
}

inline Point right_of(Point heading) {
  return {-heading.y, heading.x};
}

// Slides along a wall that lies ahead, and backs off one that is close.
Point avoid_walls(const Agent& agent, const Obstacles& obstacles, double look, double speed);

// Steers away from the predicted place of the neighbour that the agent would hit first. The
// sideways part of the result turns the agent, and the rest slows it or speeds it up.
Point avoid_collision(const Agent& agent, std::span<const Neighbours::Entry* const> neighbours,
                      double speed);

// Steers away from the predator, and sideways out of its path.
Point dodge(const Agent& agent, const Agent& predator, double speed);

}  // namespace pathscope
