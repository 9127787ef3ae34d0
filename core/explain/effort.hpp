// Why a search expanded as many nodes as it did, and which change would save some.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// How an expanded node's key compares with the cost of the shortest path.
enum class Necessity { Forced, Tied, Needless };
Necessity necessity_of(const Run& run, const Event& expansion);

// A change of the settings, with the search that it gave.
struct Saving {
  std::string change;  // as "Use the heuristic Landmarks"
  PaneSettings settings;
  std::uint64_t expanded = 0;
  std::string sentence = {};
};

struct Effort {
  std::string headline;
  std::string sentence;
  std::vector<Saving> savings = {};  // those that keep the path's cost come first
};

// The headline is empty unless the run is of one of our algorithms, and has found a path.
Effort explain_effort(const Run& run, Progress* progress = nullptr);

}  // namespace pathscope
