// The sentences that need a map.
#pragma once

#include "analysis/runs/replay.hpp"
#include "explain/path_explanation.hpp"

namespace pathscope {

// Describes a check of the line of sight from the event's parent to its node.
std::string describe_sight(const Run& run, const Event& event);
std::string describe_smoothing(const Replay& replay);

// Empty unless the path is longer than the shortest. `check` must be for the run's scene.
PathExplanation explain_long_map_path(const Run& run, const HeuristicCheck& check);

}  // namespace pathscope
