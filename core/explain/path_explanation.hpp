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

// Empty unless the path is longer than the shortest. On a map, with the check of the run's scene.
PathExplanation explain_long_path(const Run& run, const HeuristicCheck& check);
// In a graph or a puzzle.
PathExplanation explain_long_path(const Run& run);

std::string explain_node(const Run& run, const NodeKey& key);

}  // namespace pathscope
