// A finished run of agents in a potential field, with every step of it.
#pragma once

#include <memory>

#include "motion/fields/field.hpp"
#include "motion/fields/timetable.hpp"
#include "motion/fields/tracker.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class AgentStatus { Moving, Arrived, LocalMinimum, Oscillating, GoalRepelled, Limit, Blocked };

// The status as the command line spells it.
const char* agent_status_id(AgentStatus status);

// An agent's state before one step, and how it will take that step.
struct AgentFrame {
  enum class Gait { Descending, Kicked, Annealing, Guided, Stopped, Planned };

  Point at;
  Gait gait = Gait::Descending;
  bool fades = false;  // repulsion fades to 0 near the goal
  bool colliding = false;
  int bumps = 0;            // how many virtual obstacles it has dropped so far
  double temperature = 0;   // while annealing
  Point waypoint = {0, 0};  // while guided, or on a joint plan

  friend bool operator==(const AgentFrame&, const AgentFrame&) = default;
};

struct MoverFrame {
  Point at;
  Point seen;  // the noisy observation of `at`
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
  double min_clearance = 1e9;   // the least gap to anything, moving or not
  int last_headway = 0;  // the latest step at which a guided agent got further along its route
  int collisions = 0;

  int steps() const { return static_cast<int>(frames.size()) - 1; }
  const AgentFrame& frame(int step) const { return frames[std::min(step, steps())]; }

  // Whether the agent has stopped, by that step, beside a minimum of the field.
  bool is_trapped_at(int step) const {
    return step >= steps() &&
           (status == AgentStatus::LocalMinimum || status == AgentStatus::GoalRepelled);
  }

  // Where the forces are shown: at the agent or, once it is trapped, at the minimum.
  Point place_of_forces(int step) const { return is_trapped_at(step) ? *minimum : frame(step).at; }

  Path path(int last_step = 1 << 30) const;

  friend bool operator==(const Journey&, const Journey&) = default;
};

// Whether guided agents follow a joint plan, and why.
struct Guidance {
  std::shared_ptr<const Timetable> timetable = {};  // null if each follows a route of its own
  std::size_t failed_alone = 0;  // how many collide or do not arrive on such routes, if tried
  bool lacks_plan = false;       // a joint plan was wanted, and none was found
};

struct FieldRun {
  MapScene scene;
  std::shared_ptr<const Obstacles> obstacles;
  std::vector<Journey> journeys = {};  // the scene's own agent first
  std::vector<std::vector<MoverFrame>> movers = {};
  int step_limit = 0;  // max_steps, or the automatic limit if that is 0
  Guidance guidance = {};

  int last_step() const;

  // The status of the first agent that has not arrived, or Arrived if all have.
  AgentStatus status() const;

  // Whether there is only one agent and no moving obstacle, so that the field is static.
  bool is_still() const { return journeys.size() == 1 && movers.empty(); }

  // The returned field points into this run, which must outlive it.
  Field field_at(int step, std::size_t agent) const;

  // The forces at the journey's place_of_forces(). For a guided agent the waypoint replaces the
  // goal, and the repulsion of obstacles is limited. On a joint plan only the waypoint pulls.
  std::vector<Force> forces_at(int step, std::size_t agent) const;

  std::string name_of(const Force& force) const;
};

Point sum_of(const std::vector<Force>& forces);

// The fewest steps that bring an agent within `arrival` of a goal that is `length` away.
std::uint64_t steps_to_cover(const FieldSettings& settings, double length);
// A step limit with room for detours: 3 × steps_to_cover(), rounded up to whole hundreds, and at
// most kMostFieldSteps.
int ample_steps_for(const FieldSettings& settings, double length);

}  // namespace pathscope
