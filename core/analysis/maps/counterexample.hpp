// Looks for a small map on which A*, with a pane's heuristic and settings, returns a longer path.
#pragma once

#include "base/progress.hpp"
#include "world/scene.hpp"

namespace pathscope {

constexpr int kCounterexampleTries = 20'000;

// The maps are seeded, have no terrain, and are up to 24 cells a side before shrinking. Finding
// none proves nothing.
std::optional<MapScene> find_counterexample(const PaneSettings& settings,
                                            Progress* progress = nullptr);

}  // namespace pathscope
