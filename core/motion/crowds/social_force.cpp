#include "motion/crowds/social_force.hpp"

#include <numbers>

#include "motion/crowds/behaviours.hpp"

namespace pathscope {
namespace {

constexpr double kMass = 80;
constexpr double kRelaxation = 0.5;
constexpr double kRepulsion = 2000;
constexpr double kFalloff = 0.08;
constexpr double kStiffness = 1.2e5;
constexpr double kReach = 0.6;  // at this gap the repulsion is 1 N, and beyond it is left out
constexpr double kInjuringPressure = 16'000;
constexpr double kTopSpeed = 15;
constexpr double kLeastClearance = 0.01;  // of a centre from a wall
constexpr int kSubsteps = 20;
constexpr double kSubstep = kFrameSeconds / kSubsteps;

struct Touch {
  Point social;
  Point contact;
  double pressing;  // the normal component of the contact force
};

// `overlap` is negative for a gap. `sliding` is the other's velocity less one's own.
Touch touch(double overlap, Point normal, Point sliding, double friction) {
  // Two on one spot would otherwise be thrown apart by millions of newtons.
  overlap = std::min(overlap, 0.25);
  const Point social = normal * (kRepulsion * std::exp(static_cast<float>(overlap / kFalloff)));
  if (overlap <= 0) return {social, {0, 0}, 0};
  // Friction may stop a slide within a step, but not reverse it.
  const double grip = std::min(friction * overlap, 0.4 * kMass / kSubstep);
  return {social,
          normal * (kStiffness * overlap) +
              right_of(normal) * (grip * glm::dot(sliding, right_of(normal))),
          kStiffness * overlap};
}

std::optional<Touch> touch_between(const Agent& one, const Agent& other, double friction) {
  const Point gap = one.at - other.at;
  const double squared = glm::dot(gap, gap);
  const double radii = one.radius + other.radius;
  if (squared > (radii + kReach) * (radii + kReach)) return std::nullopt;
  const double distance = std::sqrt(squared);
  const Point normal =
      distance > 0 ? gap * (1 / distance)
                   : Random(one.id + other.id).direction() * (one.id < other.id ? 1.0 : -1.0);
  return touch(radii - distance, normal, other.velocity - one.velocity, friction);
}

// A person who is stuck shuffles at random, or the last two could block a door for ever.
Point desired_velocity(const CrowdWorld& world, const CrowdState& state, const Agent& person) {
  if (!state.flows[person.group]) return {0, 0};
  const Point way = state.flows[person.group]->direction(person.at);
  const bool held_up =
      way != Point(0) && glm::length(person.velocity) < 0.1 && world.crowd().desired_speed > 0;
  constexpr int kFramesOfShuffle = 25;
  return way * world.crowd().desired_speed +
         (held_up
              ? chance_for(world.scene.seed, state.frame / kFramesOfShuffle, person).direction() *
                    0.4
              : Point(0));
}

class PeopleStep {
 public:
  PeopleStep(const CrowdWorld& world, CrowdState& state)
      : world_(world), state_(state), agents_(state.agents), bodies_(agents_.size()) {
    double fastest = 0;
    for (int index = 0; index < std::ssize(agents_); ++index) {
      const Agent& person = agents_[index];
      if (!world.is_people(person.group)) continue;
      people_.push_back(index);
      fastest = std::max(fastest, glm::length(person.velocity));
      bodies_[index].desired = desired_velocity(world, state, person);
      const double range = person.radius + kReach + kTopSpeed * kFrameSeconds;
      bodies_[index].near_wall = world.least_clearance(person.at) < range &&
                                 world.obstacles.nearest(person.at, range).distance < range;
    }
    find_pairs(kReach + 2 * (fastest + 1) * kFrameSeconds);
  }

  void substep() {
    for (const int index : people_) add_own_forces(agents_[index], bodies_[index]);
    for (const auto& [one, other] : pairs_) {
      const auto between = touch_between(agents_[one], agents_[other], world_.crowd().friction);
      if (!between) continue;
      bodies_[one].force += between->social + between->contact;
      bodies_[other].force -= between->social + between->contact;
      bodies_[one].pressing += between->pressing;
      bodies_[other].pressing += between->pressing;
    }
    for (const int index : people_) move(agents_[index], bodies_[index]);
  }

 private:
  struct Body {
    Point desired;
    Point force;
    double pressing;
    double clearance;
    bool near_wall;
  };

  void find_pairs(double reach) {
    constexpr double kWidest = 0.7;
    const Neighbours neighbours(agents_, kWidest + reach);
    for (const int one : people_) {
      neighbours.each_run(agents_[one].at, [&](std::span<const Neighbours::Entry> run) {
        for (const Neighbours::Entry& other : run) {
          const double limit = agents_[one].radius + agents_[other.index].radius + reach;
          const Point gap = other.at - agents_[one].at;
          if (other.index > one && glm::dot(gap, gap) < limit * limit &&
              world_.is_people(other.group))
            pairs_.emplace_back(one, other.index);
        }
      });
    }
  }

  void add_own_forces(const Agent& person, Body& body) {
    body.force = (body.desired - person.velocity) * (kMass / kRelaxation);
    body.pressing = 0;
    body.clearance = person.radius + kReach;
    if (!body.near_wall) return;
    world_.obstacles.near(person.at, person.radius + kReach, walls_);
    for (const Contact& wall : walls_) {
      const Touch against = touch(person.radius - wall.distance, wall.normal, -person.velocity,
                                  world_.crowd().friction);
      body.force += against.social + against.contact;
      body.pressing += against.pressing;
      body.clearance = std::min(body.clearance, wall.distance);
    }
  }

  // Semi-implicit Euler. A substep covers at most half the distance to the nearest wall, so nobody
  // crosses a wall.
  void move(Agent& person, const Body& body) {
    if (person.injured) return;
    person.pressure = static_cast<float>(body.pressing / (2 * std::numbers::pi * person.radius));
    // A person who was placed on top of another cannot be injured in the first second.
    person.injured = world_.crowd().injuries && person.pressure > kInjuringPressure &&
                     (state_.frame - person.born) * kFrameSeconds > 1;
    state_.injured += person.injured;
    person.velocity = person.injured ? Point(0) : person.velocity + body.force * (kSubstep / kMass);
    const double fastest = std::min(kTopSpeed, body.clearance / 2 / kSubstep);
    if (glm::dot(person.velocity, person.velocity) > fastest * fastest)
      person.velocity = glm::normalize(person.velocity) * fastest;
    if (is_pressed_flat(person, body)) person.velocity = {0, 0};
    person.at += person.velocity * kSubstep;
  }

  // A pile pushes harder than a wall can. Halving the gap again and again would round it to zero.
  bool is_pressed_flat(const Agent& person, const Body& body) const {
    if (body.clearance > 2 * kLeastClearance) return false;
    const double least = std::min(kLeastClearance, body.clearance);
    return world_.obstacles.nearest(person.at + person.velocity * kSubstep, least).distance < least;
  }

  const CrowdWorld& world_;
  CrowdState& state_;
  std::vector<Agent>& agents_;
  std::vector<Body> bodies_;
  std::vector<int> people_;
  std::vector<std::pair<int, int>> pairs_;
  std::vector<Contact> walls_;
};

}  // namespace

void step_people(const CrowdWorld& world, CrowdState& state) {
  PeopleStep step(world, state);
  for (int substep = 0; substep < kSubsteps; ++substep) step.substep();
}

ForceBreakdown explain_person(const CrowdWorld& world, const CrowdState& state,
                              const Agent& person) {
  ForceBreakdown breakdown;
  breakdown.pushes = {
      {"Drive", (desired_velocity(world, state, person) - person.velocity) * (kMass / kRelaxation)},
      {"Repulsion", {0, 0}},
      {"Contact", {0, 0}},
      {"Walls", {0, 0}}};
  for (const Agent& other : state.agents) {
    const auto between = &other != &person && world.is_people(other.group)
                             ? touch_between(person, other, world.crowd().friction)
                             : std::nullopt;
    if (!between) continue;
    breakdown.neighbours.push_back(other.at);
    breakdown.pushes[1].force += between->social;
    breakdown.pushes[2].force += between->contact;
  }
  std::vector<Contact> walls;
  world.obstacles.near(person.at, person.radius + kReach, walls);
  for (const Contact& wall : walls) {
    const Touch against =
        touch(person.radius - wall.distance, wall.normal, -person.velocity, world.crowd().friction);
    breakdown.pushes[3].force += against.social + against.contact;
  }
  return breakdown;
}

}  // namespace pathscope
