#include "motion/fields/field_run.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

namespace pathscope {
namespace {

// The waypoint pulls as hard as a goal at the distance `range` would. Static obstacles may deflect
// the agent but not stop it, or it would stall in every gap that its route leads through.
void guide(const FieldRun& run, const AgentFrame& frame, std::vector<Force>& forces) {
  constexpr double kMostResistance = 0.7;
  const double pull = std::max(1e-3, run.scene.field.k_att * run.scene.field.range);
  const Point way = frame.waypoint - frame.at;
  forces.front() = {Force::From::Waypoint, direction_of(way) * pull, 0, glm::length(way)};
  const auto stands = [](const Force& force) {
    return force.from == Force::From::Obstacle || force.from == Force::From::Source;
  };
  Point resistance(0);
  for (const Force& force : forces) resistance += stands(force) ? force.force : Point(0);
  const double scale =
      std::min(1.0, kMostResistance * pull / std::max(1e-12, glm::length(resistance)));
  for (Force& force : forces) {
    if (stands(force)) force.force *= scale;
    // Turning the push by 45° makes two agents that meet head on both keep right.
    if (force.from == Force::From::Agent)
      force.force =
          Point(force.force.x + force.force.y, force.force.y - force.force.x) / std::numbers::sqrt2;
  }
}

}  // namespace

const char* agent_status_id(AgentStatus status) {
  return std::array{"moving",        "arrived", "local_minimum", "oscillating",
                    "goal_repelled", "limit",   "blocked"}[static_cast<int>(status)];
}

Point sum_of(const std::vector<Force>& forces) {
  Point sum(0);
  for (const Force& force : forces) sum += force.force;
  return sum;
}

Path Journey::path(int last_step) const {
  Path points;
  for (int step = 0; step <= std::min(last_step, steps()); ++step)
    points.push_back(frames[step].at);
  return points;
}

int FieldRun::last_step() const {
  return std::ranges::max_element(journeys, {}, &Journey::steps)->steps();
}

AgentStatus FieldRun::status() const {
  const auto failed = std::ranges::find_if(
      journeys, [](const Journey& journey) { return journey.status != AgentStatus::Arrived; });
  return failed == journeys.end() ? AgentStatus::Arrived : failed->status;
}

Field FieldRun::field_at(int step, std::size_t agent) const {
  const Journey& journey = journeys[agent];
  const AgentFrame& frame = journey.frame(step);
  Field field = {obstacles.get(), scene.field, scene.settings.agent.radius, journey.goal,
                 scene.field.sources};
  field.settings.fade = frame.fades;
  field.bumps = &journey.bumps;
  field.bump_count = frame.bumps;
  for (const Journey& other : journeys) {
    if (&other != &journey)
      field.bodies.push_back(
          {other.frame(step).at, other.frame(step).at, scene.settings.agent.radius, true});
  }
  for (std::size_t index = 0; index < movers.size(); ++index) {
    const MoverFrame& mover = movers[index][step];
    const double radius = scene.field.movers[index].radius;
    field.bodies.push_back(scene.field.predict
                               ? Body{mover.tracker.position(),
                                      mover.tracker.position(scene.field.horizon), radius, false}
                               : Body{mover.seen, mover.seen, radius, false});
  }
  return field;
}

std::vector<Force> FieldRun::forces_at(int step, std::size_t agent) const {
  const Journey& journey = journeys[agent];
  const AgentFrame& frame = journey.frame(step);
  std::vector<Force> forces;
  // A trapped agent shows the field of the step at which it stopped, whatever has moved since.
  field_at(journey.is_trapped_at(step) ? journey.steps() : step, agent)
      .at(journey.place_of_forces(step), &forces);
  if (frame.gait == AgentFrame::Gait::Planned) forces.resize(1);
  if (frame.gait == AgentFrame::Gait::Guided || frame.gait == AgentFrame::Gait::Planned)
    guide(*this, frame, forces);
  return forces;
}

std::string FieldRun::name_of(const Force& force) const {
  if (force.from == Force::From::Obstacle) return obstacles->name(force.id);
  if (force.from == Force::From::Source) return fmt::format("Source {}", force.id + 1);
  return std::array{"Goal", "Waypoint",         "", "Other agent", "Moving obstacle",
                    "",     "Virtual obstacles"}[static_cast<int>(force.from)];
}

std::uint64_t steps_to_cover(const FieldSettings& settings, double length) {
  return static_cast<std::uint64_t>(
      std::ceil(std::max(0.0, length - settings.arrival) / settings.step));
}

int ample_steps_for(const FieldSettings& settings, double length) {
  constexpr double kAllowance = 3;
  const double wanted = kAllowance * static_cast<double>(steps_to_cover(settings, length));
  return static_cast<int>(std::min<double>(kMostFieldSteps, std::ceil(wanted / 100) * 100));
}

}  // namespace pathscope
