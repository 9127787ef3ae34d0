#include "motion/fields/field.hpp"

#include <numbers>

namespace pathscope {
namespace {

// Below this gap, and inside an obstacle, the repulsion is constant. The formula itself is infinite
// at the surface and points inward behind it.
constexpr double kLeastGap = 0.02;

FieldSample repulsion(const FieldSettings& settings, double distance, Point normal) {
  if (distance >= settings.range) return {};
  const double d = std::max(distance, kLeastGap);
  const double excess = 1 / d - 1 / settings.range;
  const double push = settings.k_rep * excess / (d * d);
  return {settings.k_rep * excess * excess / 2 + push * (d - distance), normal * push};
}

FieldSample source_sample(const ForceSource& source, Point point) {
  // This makes the greatest force equal to the strength.
  constexpr double kPeak = 1.5 * std::numbers::sqrt3;
  const Point inward = (source.at - point) / source.range;
  const double depth = 1 - glm::dot(inward, inward);
  if (depth <= 0) return {};
  return {-kPeak * source.strength * source.range * depth * depth / 4,
          inward * (kPeak * source.strength * depth)};
}

// Multiplies a potential by a factor that falls smoothly to 0 at the goal.
FieldSample faded_near(Point goal, double range, Point point, const FieldSample& sample) {
  const Point away = (point - goal) / range;
  const double rest = std::exp(-glm::dot(away, away));
  return {sample.potential * (1 - rest),
          sample.force * (1 - rest) - away * (2 * rest * sample.potential / range)};
}

}  // namespace

FieldSample Field::at(Point point, std::vector<Force>* parts) const {
  FieldSample sum;
  const auto add = [&](const FieldSample& sample, Force::From from, int id, double distance) {
    sum.potential += sample.potential;
    sum.force += sample.force;
    if (parts != nullptr && (sample.force != Point(0) || from == Force::From::Goal))
      parts->push_back({from, sample.force, id, distance});
  };
  const auto repel = [&](const Surface& surface, Force::From from, int id) {
    const FieldSample sample = repulsion(settings, surface.distance - radius, surface.normal);
    add(settings.fade ? faded_near(goal, settings.range, point, sample) : sample, from, id,
        surface.distance - radius);
  };
  const Point to_goal = goal - point;
  add({settings.k_att * glm::dot(to_goal, to_goal) / 2, settings.k_att * to_goal},
      Force::From::Goal, 0, glm::length(to_goal));

  thread_local std::vector<Contact> contacts;
  obstacles->near(point, settings.range + radius, contacts);
  for (const Contact& contact : contacts) {
    if (settings.border_repels || !Obstacles::is_border(contact.id))
      repel(contact, Force::From::Obstacle, contact.id);
  }
  for (const Body& body : bodies) {
    repel(surface_round(nearest_on_segment(point, body.from, body.to), body.radius, point),
          body.is_agent ? Force::From::Agent : Force::From::Mover, 0);
  }
  for (int index = 0; index < std::ssize(sources); ++index) {
    add(source_sample(sources[index], point), Force::From::Source, index,
        glm::distance(point, sources[index].at));
  }
  FieldSample filling;
  for (const int index : bump_count > 0 ? bumps->near(point) : std::span<const int>()) {
    if (index >= bump_count) break;
    const FieldSample sample = source_sample(bumps->all()[index], point);
    filling = {filling.potential + sample.potential, filling.force + sample.force};
  }
  add(filling, Force::From::VirtualObstacles, 0, 0);
  return sum;
}

Point Field::settle(Point from, double reach) const {
  Point point = from;
  FieldSample here = at(point);
  double step = settings.step / 2;
  for (int tries = 0; tries < 4000 && step > 1e-7 && glm::distance(point, from) < reach; ++tries) {
    const Point next = obstacles->advance(point, point + direction_of(here.force) * step, radius);
    const FieldSample there = at(next);
    const bool lower = there.potential < here.potential;
    step = lower ? std::min(step * 1.3, settings.step / 2) : step / 2;
    if (lower) std::tie(point, here) = std::pair(next, there);
  }
  return point;
}

}  // namespace pathscope
