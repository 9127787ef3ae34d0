// A finished run of agents in a potential field, with every step of it.
#pragma once

#include <memory>

#include "motion/fields/field.hpp"
#include "motion/fields/tracker.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class AgentStatus { Moving, Arrived, LocalMinimum, Oscillating, GoalRepelled, Limit, Blocked };

// As the command line spells it.
const char* agent_status_id(AgentStatus status);

// An agent before one of its steps, and how it takes that step.
struct AgentFrame {
  enum class Gait { Descending, Kicked, Annealing, Guided, Stopped };

  Point at;
  Gait gait = Gait::Descending;
  bool fades = false;
  bool colliding = false;
  int bumps = 0;            // how many virtual obstacles it has dropped so far
  double temperature = 0;   // while annealing
  Point waypoint = {0, 0};  // while guided

  friend bool operator==(const AgentFrame&, const AgentFrame&) = default;
};

struct MoverFrame {
  Point at;
  Point seen;
  Tracker tracker;

  friend bool operator==(const MoverFrame&, const MoverFrame&) = default;
};

struct Journey {
  Point goal;
  std::vector<AgentFrame> frames;  // up to its last step
  AgentStatus status = AgentStatus::Moving;
  std::optional<Point> minimum = {};  // where it was trapped
  VirtualObstacles bumps = VirtualObstacles();
  Path route = {};              // of a guided agent; empty if the planner found none
  Path smoothed = {};           // if that was asked for
  double wall_clearance = 1e9;  // the least gap to a wall or a shape
  double min_clearance = 1e9;   // the same, with other agents and moving obstacles too
  int last_headway = 0;  // the latest step at which a guided agent got further along its route
  int collisions = 0;

  int steps() const { return static_cast<int>(frames.size()) - 1; }
  const AgentFrame& frame(int step) const { return frames[std::min(step, steps())]; }

  // Whether it has ended, by that step, beside a minimum of the field.
  bool is_trapped_at(int step) const {
    return step >= steps() &&
           (status == AgentStatus::LocalMinimum || status == AgentStatus::GoalRepelled);
  }

  // Where the forces are shown: at the agent or, once it is trapped, at the minimum.
  Point place_of_forces(int step) const { return is_trapped_at(step) ? *minimum : frame(step).at; }

  Path path(int last_step = 1 << 30) const;

  friend bool operator==(const Journey&, const Journey&) = default;
};

struct FieldRun {
  MapScene scene;
  std::shared_ptr<const Obstacles> obstacles;
  std::vector<Journey> journeys = {};  // the scene's own agent first
  std::vector<std::vector<MoverFrame>> movers = {};
  int step_limit = 0;  // as it takes effect

  int last_step() const;

  // The first that is not Arrived, or else Arrived.
  AgentStatus status() const;

  // Whether nothing but the one agent moves.
  bool is_still() const { return journeys.size() == 1 && movers.empty(); }

  // It refers to the run, which must outlive it.
  Field field_at(int step, std::size_t agent) const;

  // The forces at the journey's place_of_forces(). Those on a guided agent differ from the field's.
  std::vector<Force> forces_at(int step, std::size_t agent) const;

  std::string name_of(const Force& force) const;
};

Point sum_of(const std::vector<Force>& forces);

// To go that far and arrive.
std::uint64_t steps_to_cover(const FieldSettings& settings, double length);
// A limit that leaves room for detours.
int ample_steps_for(const FieldSettings& settings, double length);

}  // namespace pathscope
