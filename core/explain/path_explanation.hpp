// Why a search did what it did: why its path is too long, and why it did or did not expand a node.
#pragma once

#include "analysis/maps/heuristic_check.hpp"
#include "analysis/runs/run.hpp"

namespace pathscope {

struct PathExplanation {
  std::string sentence;
  std::optional<NodeKey> node = {};
  int step = 0;  // at which to see it happen
};

// Empty unless the path is longer than the shortest. It needs the names of a shortest path's nodes.
PathExplanation explain_long_path(const Run& run);

std::string explain_node(const Run& run, const NodeKey& key);

// The parts of such an explanation.

// A state on a shortest path, and what that costs so far.
struct Milestone {
  NodeId state;
  Cost g;
};

// The first place at which the search fell short of a shortest path. A g may be off by `rounding`.
std::optional<PathExplanation> first_lapse(const Run& run, const std::vector<Milestone>& best,
                                           Cost rounding);
// Of a node on a shortest path that was opened by the change `id`, and never expanded.
PathExplanation left_waiting(const Run& run, Cost true_cost, EventId id);

}  // namespace pathscope
