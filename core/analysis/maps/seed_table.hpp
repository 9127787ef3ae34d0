// Sampling planners over many seeds, since one run says little of an algorithm that depends on
// luck.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "base/table.hpp"
#include "world/scene.hpp"

namespace pathscope {

constexpr int kUsualSeeds = 50;

// The panes whose algorithm samples, if there are several. Otherwise every sampler in the catalog,
// with the settings of the one sampling pane, or else of the first pane.
std::vector<PaneSettings> sampling_panes(const Scene& scene);

// A row for each of sampling_panes(), over seeds 1 to `seeds`. Costs are of the runs with a path.
Table compare_seeds(const Scene& scene, int seeds, Progress* progress = nullptr);

}  // namespace pathscope
