// What is wrong in the steps of a search that ran elsewhere.
#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/progress.hpp"
#include "traces/maps/conventions.hpp"
#include "world/pane_settings.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

struct TraceFault {
  enum class Type { IllegalMove, WrongG, OutOfOrder };

  Type type;
  int step;
  Cell cell;
  int line;
  std::string sentence;
};

// As the command line spells it.
const char* fault_id(TraceFault::Type type);

// The first sign of one kind of bug. The sentence says what was seen, and nothing of its cause.
struct Sign {
  int step = 0;
  Cell cell;
  std::string sentence;
  bool is_sure = true;  // otherwise a correct program could print the same
};

struct Signs {
  std::optional<Sign> stale_priority;
  std::optional<Sign> ignored_route;
  std::optional<Sign> kept_closed;
  std::optional<Sign> stopped_early;
  std::optional<Sign> skipped_direction;
  std::optional<Sign> missed_neighbour;  // in a direction that it takes elsewhere
  std::optional<Sign> other_parent;      // than the one that gave the node its g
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

  std::vector<TraceFault> faults = {};  // the first ones, in order of step
  std::array<int, 3> counts = {};       // of all, by type
  CostFit fit;
  // The strictest rule, from the plan's on, under which all its moves are legal.
  std::optional<Corners> corners_kept;
  Signs signs = {};
  std::unordered_map<NodeId, ToldEstimate> estimates = {};

  int count(TraceFault::Type type) const { return counts.at(static_cast<std::size_t>(type)); }
  std::string summary() const;
};

// Why the order of its expansions cannot be judged, as a sentence; empty if it can.
std::string why_order_is_unjudged(const CellTrace& trace);

// Against the map and the plan's rules of movement.
TraceCheck check_trace(const Grid& grid, const PaneSettings& settings,
                       Progress* progress = nullptr);

}  // namespace pathscope
