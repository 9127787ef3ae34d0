// Finds the faults in the steps of a trace.
#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/progress.hpp"
#include "traces/maps/conventions.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

struct TraceFault {
  enum class Type { IllegalMove, WrongG, OutOfOrder };

  Type type;
  int step;
  Cell cell;
  int line;
  std::string sentence;
};

// The type as the command line spells it.
const char* fault_id(TraceFault::Type type);

// The first sign of one kind of bug. The sentence says what was seen, and nothing of its cause.
struct Sign {
  int step = 0;
  Cell cell;
  std::string sentence;
  bool is_sure = true;  // false if a correct program could print the same
};

struct Signs {
  std::optional<Sign> stale_priority;
  std::optional<Sign> ignored_route;
  std::optional<Sign> kept_closed;
  std::optional<Sign> stopped_early;
  std::optional<Sign> skipped_direction;
  std::optional<Sign> missed_neighbour;  // in a direction that is used elsewhere
  std::optional<Sign> other_parent;      // the parent is not the node that gave the g
  std::optional<Sign> negative_h;
  std::optional<Sign> repeated_expansion;
  int repeats = 0;
};

// A node's f − g, in our units, when it was first printed.
struct ToldEstimate {
  double h;
  int step;
};

struct TraceCheck {
  static constexpr std::size_t kMostKept = 1000;

  std::vector<TraceFault> faults = {};  // the earliest faults, in order of step
  std::array<int, 3> counts = {};       // the number of all faults, by type
  CostFit fit;
  // The strictest corner rule, no stricter than the pane's, that makes all the trace's moves legal.
  std::optional<Corners> corners_kept;
  Signs signs = {};
  std::unordered_map<NodeId, ToldEstimate> estimates = {};

  int count(TraceFault::Type type) const { return counts.at(static_cast<std::size_t>(type)); }
  std::string summary() const;
};

// A sentence on why the order of the trace's expansions cannot be judged. Empty if it can.
std::string why_order_is_unjudged(const CellTrace& trace);

// Checks the pane's trace against the map and the pane's movement rules.
TraceCheck check_trace(const Grid& grid, const PaneSettings& settings,
                       Progress* progress = nullptr);

}  // namespace pathscope
