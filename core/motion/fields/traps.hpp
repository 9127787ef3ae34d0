// Detects that an agent is trapped, and why. A step of fixed length jumps over a minimum, so the
// force is never near zero there. The sign of a trap is therefore lack of progress.
#pragma once

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

// Detects a trap in a static field: the potential has stopped falling. Call it once a step.
class DescentWatch {
 public:
  bool is_trapped(const FieldSettings& settings, double potential);

 private:
  double lowest_ = 1e300;
  int idle_ = 0;
};

// Counts the steps for which the agent has stayed near one spot, in any field. Call it once a step.
class StallWatch {
 public:
  int stalled_for(const FieldSettings& settings, Point at);

 private:
  Point anchor_ = Point(1e9);
  int idle_ = 0;
};

struct Trap {
  AgentStatus status;
  Point minimum;
};
// Why an agent is stuck at `at`: LocalMinimum, GoalRepelled or Oscillating.
Trap diagnose(const Field& field, Point at);

// The starts from which plain descent ends in a trap, and the minima that it ends in. Large maps
// are sampled at every `stride`-th cell.
struct TrapMap {
  int stride = 1;
  int starts = 0;
  std::vector<Cell> trapped;
  std::vector<Point> minima;
};
TrapMap map_traps(const Field& field, const Grid& grid, Progress* progress = nullptr);

}  // namespace pathscope
