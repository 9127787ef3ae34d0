// Moves one agent: it descends the field, and escapes from traps.
#pragma once

#include "base/random.hpp"
#include "motion/fields/route_follower.hpp"
#include "motion/fields/traps.hpp"

namespace pathscope {

class Walker {
 public:
  Walker(FieldRun& run, std::size_t agent, Random random);

  // Either ends the agent's journey, or writes in its latest frame how it will move.
  void decide(int step);

  // Returns the position after the move that decide() chose.
  Point move(int step);

 private:
  Journey& journey() { return run_.journeys[agent_]; }
  void stop(AgentStatus status);
  void stop_in_trap(const Field& field);
  void escape(const Field& field, AgentFrame& frame);
  void drop_virtual_obstacle(AgentFrame& frame, double pull);
  void aim_at_waypoint(AgentFrame& frame);
  void keep_to_timetable(int step);
  Point step_along(Point direction);
  Point anneal(const Field& field);
  Point follow_guide(int step);

  FieldRun& run_;
  std::size_t agent_;
  Random random_;
  RouteFollower guide_;
  DescentWatch descent_;
  StallWatch stall_;
  double nearest_to_waypoint_ = 1e300;
  int escapes_ = 0;
  int kicks_left_ = 0;
  Point kick_ = {0, 0};
  double temperature_ = 0;
  double coldest_ = 0;
  double trap_potential_ = 0;
};

}  // namespace pathscope
