#include "motion/crowds/behaviours.hpp"

namespace pathscope {

Point predicted(const Agent& agent, const Agent& other, double speed) {
  constexpr double kFurthestSeconds = 6;
  const Point gap = other.at - agent.at;
  const double receding = glm::dot(gap, other.velocity);
  const double root = std::sqrt(std::max(
      0.0, receding * receding +
               glm::dot(gap, gap) * (speed * speed - glm::dot(other.velocity, other.velocity))));
  // If `other` is too fast to catch, use the time that it takes to reach its present place.
  const double time =
      root > receding ? glm::dot(gap, gap) / (root - receding) : glm::length(gap) / speed;
  return other.at + other.velocity * std::min(kFurthestSeconds, time);
}

Point avoid_walls(const Agent& agent, const Obstacles& obstacles, double look, double speed) {
  thread_local std::vector<Contact> contacts;
  obstacles.near(agent.at, look, contacts);
  Point sum(0);
  for (const Contact& wall : contacts) {
    const double nearness = 1 - std::max(0.0, wall.distance) / look;
    const double closing = std::max(0.0, -glm::dot(agent.velocity, wall.normal));
    const Point along =
        direction_of(agent.velocity + wall.normal * closing + right_of(wall.normal) * 1e-3);
    sum += (wall.normal + along * 0.5) * (closing * nearness) +
           wall.normal * (speed * 0.5 * std::max(0.0, 1 - wall.distance / (3 * agent.radius)));
  }
  return sum;
}

Point avoid_collision(const Agent& agent, std::span<const Neighbours::Entry* const> neighbours,
                      double speed) {
  constexpr double kHorizon = 2.5;
  const double safe = 3.2 * agent.radius;
  double soonest = kHorizon;
  Point away(0);
  for (const Neighbours::Entry* other : neighbours) {
    const Point gap = agent.at - other->at;
    const Point closing = agent.velocity - other->velocity;
    const double time =
        std::max(0.0, -glm::dot(gap, closing) / (glm::dot(closing, closing) + 1e-9));
    const Point miss = gap + closing * time;
    if (time >= soonest || glm::length(miss) >= safe) continue;
    soonest = time;
    // Head on, both keep right.
    away = direction_of(miss + right_of(direction_of(closing)) * 0.02);
  }
  return away * speed * (1 - 0.7 * soonest / kHorizon);
}

Point dodge(const Agent& agent, const Agent& predator, double speed) {
  const Point away = direction_of(agent.at - predator.at);
  const Point side = right_of(heading_of(predator));
  return direction_of(away + side * (glm::dot(away, side) < 0 ? -1.0 : 1.0)) * speed -
         agent.velocity;
}

}  // namespace pathscope
