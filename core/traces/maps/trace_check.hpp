// Finds the faults in the steps of a trace.
#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/progress.hpp"
#include "traces/maps/conventions.hpp"
#include "traces/model/mending.hpp"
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

struct TraceCheck {
  static constexpr std::size_t kMostKept = 1000;

  std::vector<TraceFault> faults = {};  // the earliest faults, in order of step
  std::array<int, 3> counts = {};       // the number of all faults, by type
  CostFit fit;
  ToldEstimates estimates = {};

  void add(TraceFault fault);
  int count(TraceFault::Type type) const { return counts.at(static_cast<std::size_t>(type)); }
  std::string summary() const;
};

// A sentence on why the order of the trace's expansions cannot be judged. Empty if it can.
std::string why_order_is_unjudged(const CellTrace& trace);

// The trace's forward events, on the nodes of a GridGraph of this width.
ObservedSearch observed_search(const CellTrace& trace, const CostFit& fit, int width);

// Checks the moves and the g of the pane's trace against the map and the pane's movement rules.
TraceCheck check_trace(const Grid& grid, const PaneSettings& settings,
                       Progress* progress = nullptr);

}  // namespace pathscope
