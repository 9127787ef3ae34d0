// Many agents at one time of their plan: on the flat map, and in a cube of space and time.
#pragma once

#include "analysis/motion/fleet_moment.hpp"
#include "draw/paint_context.hpp"

namespace pathscope {

struct FleetPicture {
  const Grid& grid;
  std::span<const AgentTask> agents;
  const Floor* floor;  // null if the moment has no searches and no constraints
  const FleetMoment& moment;
  double time;  // between two whole times, agents are between their cells
  int last_time;
  std::optional<int> agent;  // the one that stands out

  int whole_time() const { return static_cast<int>(time); }
  // Empty if the agent has none.
  const TimedPath& path_of(int any) const;
  Point place_of(int any) const;
  // Whether the agent's path steps back, because others stand out.
  bool is_faded(int any) const;
};

// The latest of a search's expansions, as many as are drawn.
std::span<const TimedNode> shown_nodes_of(const FleetMoment& moment);

// Where these are drawn: for a swap or a move, between its two cells.
Point place_of_conflict(const Conflict& conflict);
Point place_of_constraint(const Floor& floor, const Constraint& constraint);

// A disc in each agent's colour, at its place on screen. It has its number if there is room, and
// nothing in `covers` hides it.
void paint_agent_discs(const PaintContext& context, std::span<const Vec> places, float radius,
                       std::span<const Box> covers = {});
// The marks that both pictures have.
void paint_conflict_mark(const PaintContext& context, Vec at, float radius, bool is_strong);
void paint_constraint_mark(const PaintContext& context, Vec at, float radius,
                           const Constraint& constraint);

void paint_fleet(const PaintContext& context, const FleetPicture& picture);
void paint_cube(const PaintContext& context, const FleetPicture& picture);

}  // namespace pathscope
