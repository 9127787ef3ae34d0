// Telling that an agent is trapped, and why. A step of fixed length jumps over a minimum, so the
// force is never near zero there: the sign of a trap is lack of progress.
#pragma once

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

// For a field that does not change: the potential has stopped falling.
class DescentWatch {
 public:
  bool is_trapped(const FieldSettings& settings, double potential);

 private:
  double lowest_ = 1e300;
  int idle_ = 0;
};

// For any field: for how many steps the agent has stayed about one spot.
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
Trap diagnose(const Field& field, Point at);

// Where the plain field leads from every start. Large maps are sampled at every `stride`-th cell.
struct TrapMap {
  int stride = 1;
  int starts = 0;
  std::vector<Cell> trapped;
  std::vector<Point> minima;
};
TrapMap map_traps(const Field& field, const Grid& grid, Progress* progress = nullptr);

}  // namespace pathscope
