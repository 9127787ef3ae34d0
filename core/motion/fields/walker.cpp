#include "motion/fields/walker.hpp"

namespace pathscope {

using Gait = AgentFrame::Gait;

namespace {

double virtual_obstacle_range(const FieldSettings& settings) {
  return std::max(4.0, 6 * settings.step);
}

}  // namespace

Walker::Walker(FieldRun& run, std::size_t agent, Random random)
    : run_(run),
      agent_(agent),
      random_(random),
      guide_(*run.obstacles, run.guidance.timetable ? Path() : run.journeys[agent].route,
             run.scene.settings.agent.radius) {
  journey().bumps = VirtualObstacles(virtual_obstacle_range(run.scene.field));
}

void Walker::stop(AgentStatus status) {
  journey().status = status;
  journey().frames.back().gait = Gait::Stopped;
}

void Walker::stop_in_trap(const Field& field) {
  const Trap trap = diagnose(field, journey().frames.back().at);
  journey().minimum = trap.minimum;
  stop(trap.status);
}

void Walker::decide(int step) {
  // Among things that move, a wait may still end by itself.
  constexpr int kLongWait = 300;
  constexpr int kShortWait = 12;
  if (run_.guidance.timetable) return keep_to_timetable(step);
  const FieldSettings& settings = run_.scene.field;
  AgentFrame& frame = journey().frames.back();
  if (glm::distance(frame.at, journey().goal) <= settings.arrival)
    return stop(AgentStatus::Arrived);
  if (step == run_.step_limit) return stop(AgentStatus::Limit);

  const Field field = run_.field_at(step, agent_);
  const int stalled = stall_.stalled_for(settings, frame.at);
  const bool has_remedy = settings.escape != Escape::None && settings.escape != Escape::Guided;
  if (!guide_.empty()) {
    // The plain field's traps say nothing about an agent that does not follow that field.
    // Agents that block each other are pushed to and fro, so for them only headway counts.
    if (run_.is_still() ? stalled > kShortWait : step - journey().last_headway > kLongWait)
      return stop(AgentStatus::Blocked);
  } else if (!has_remedy) {
    if (run_.is_still() ? descent_.is_trapped(settings, field.at(frame.at).potential)
                        : stalled > kLongWait)
      return stop_in_trap(field);
  } else if (stalled > kShortWait && kicks_left_ == 0 && temperature_ == 0) {
    escape(field, frame);
  }
  frame.gait = kicks_left_ > 0    ? Gait::Kicked
               : temperature_ > 0 ? Gait::Annealing
               : guide_.empty()   ? Gait::Descending
                                  : Gait::Guided;
  frame.temperature = temperature_;
  if (frame.gait == Gait::Guided) aim_at_waypoint(frame);
}

// The agent may pass its goal on the way, so only the timetable says when it has arrived.
void Walker::keep_to_timetable(int step) {
  const auto& entries = run_.guidance.timetable->entries[agent_];
  journey().last_headway = step;
  if (step + 1 == std::ssize(entries)) return stop(AgentStatus::Arrived);
  if (step == run_.step_limit) return stop(AgentStatus::Limit);
  journey().frames.back().gait = Gait::Planned;
  journey().frames.back().waypoint = entries[step].waypoint;
}

void Walker::aim_at_waypoint(AgentFrame& frame) {
  const std::size_t passed = guide_.passed();
  frame.waypoint = guide_.waypoint(frame.at, std::max(2.0, 3 * run_.scene.field.step));
  // In a maze the agent can pass waypoints and yet stay near one spot. That is not a stall.
  if (guide_.passed() > passed) stall_ = {};
  const double left = glm::distance(frame.at, frame.waypoint);
  if (guide_.passed() == passed && left > nearest_to_waypoint_ - run_.scene.field.step / 2) return;
  nearest_to_waypoint_ = left;
  journey().last_headway = journey().steps();
}

void Walker::escape(const Field& field, AgentFrame& frame) {
  const FieldSettings& settings = field.settings;
  stall_ = {};
  // No wandering helps when the goal itself is uphill.
  if (!frame.fades && diagnose(field, frame.at).status == AgentStatus::GoalRepelled) {
    frame.fades = true;
    return;
  }
  ++escapes_;
  const double distance = glm::distance(frame.at, field.goal);
  const double pull = std::max(1e-3, settings.k_att * distance);
  if (settings.escape == Escape::Random) {
    // Kicks grow while they fail, as the trap's size is not known.
    kicks_left_ = random_.between(3, 8 * std::min(escapes_, 12));
    kick_ = random_.direction();
  } else if (settings.escape == Escape::Annealing) {
    temperature_ = 4 * pull * settings.step * std::min(escapes_, 10);
    coldest_ = temperature_ / 8;
    trap_potential_ = field.at(frame.at).potential - pull * settings.step;
  } else {
    drop_virtual_obstacle(frame, pull);
  }
}

// The source is placed beside the agent, because its force is zero at its centre. Its range stops
// short of the goal.
void Walker::drop_virtual_obstacle(AgentFrame& frame, double pull) {
  const FieldSettings& settings = run_.scene.field;
  if (journey().bumps.is_full_at(frame.at)) return;
  const double range =
      std::min(0.8 * glm::distance(frame.at, journey().goal), virtual_obstacle_range(settings));
  journey().bumps.add({frame.at + random_.direction() * settings.step, -1.5 * pull, range});
  ++frame.bumps;
}

Point Walker::step_along(Point direction) {
  const Point at = journey().frames.back().at;
  return run_.obstacles->advance(at, at + direction * run_.scene.field.step,
                                 run_.scene.settings.agent.radius);
}

// Metropolis's rule, with a heading that changes slowly so that the walk gets somewhere.
Point Walker::anneal(const Field& field) {
  const Point at = journey().frames.back().at;
  const Point heading = direction_of(kick_ + random_.direction() * 0.4);
  const Point tried = step_along(heading);
  const double potential = field.at(tried).potential;
  const bool taken =
      tried != at && random_.real() < std::exp((field.at(at).potential - potential) / temperature_);
  kick_ = taken ? heading : random_.direction();
  temperature_ *= 0.995;
  if (temperature_ < coldest_ || (taken && potential < trap_potential_)) temperature_ = 0;
  return taken ? tried : at;
}

// The straight way to the waypoint is always free, so the forces can delay the agent but not stop
// it.
Point Walker::follow_guide(int step) {
  const AgentFrame& frame = journey().frames.back();
  const double stride = run_.scene.field.step;
  if (glm::distance(frame.at, frame.waypoint) <= stride) return frame.waypoint;
  const Point bent = frame.at + direction_of(sum_of(run_.forces_at(step, agent_))) * stride;
  return bent != frame.at && guide_.may_stray(frame.at, bent)
             ? bent
             : frame.at + direction_of(frame.waypoint - frame.at) * stride;
}

Point Walker::move(int step) {
  const AgentFrame& frame = journey().frames.back();
  if (frame.gait == Gait::Guided) return follow_guide(step);
  if (frame.gait == Gait::Planned) return run_.guidance.timetable->entries[agent_][step + 1].at;
  if (frame.gait == Gait::Annealing) return anneal(run_.field_at(step, agent_));
  if (frame.gait == Gait::Descending)
    return step_along(direction_of(run_.field_at(step, agent_).at(frame.at).force));
  --kicks_left_;
  return step_along(kick_);
}

}  // namespace pathscope
