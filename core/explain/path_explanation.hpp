// Why a search did what it did: why its path is too long, and why it did or did not expand a node.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

struct PathExplanation {
  std::string sentence;
  std::optional<NodeKey> node = {};
  int step = 0;  // the step that shows the cause
};

// For a graph or a puzzle. Empty unless the path is longer than the shortest.
PathExplanation explain_long_path(const Run& run);

std::string explain_node(const Run& run, const NodeKey& key);

// The rest is shared with explain_long_map_path().

// A state on a shortest path, and its true cost from the start.
struct Milestone {
  NodeId state;
  Cost g;
};

// Explains the first state of `best` that the search left open, or reached with too high a g. A g
// may be off by `rounding`.
std::optional<PathExplanation> first_lapse(const Run& run, const std::vector<Milestone>& best,
                                           Cost rounding);
// Explains why a node on a shortest path, opened by the event `id`, was never expanded.
PathExplanation left_waiting(const Run& run, Cost true_cost, EventId id);

}  // namespace pathscope
