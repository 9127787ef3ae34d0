#pragma once

// Sampling planners over many seeds, since one run says little of an algorithm that depends on
// luck.

#include <vector>

#include "base/progress.hpp"
#include "base/table.hpp"
#include "world/scene.hpp"

namespace pathscope {

constexpr int kUsualSeeds = 50;

// Those of the panes that sample or, unless there are several, every sampler with the first plan's
// settings.
std::vector<PaneSettings> sampling_panes(const Scene& scene);

// A row for each of those, over the seeds from 1 on. Costs are of the runs that found a path.
Table compare_seeds(const Scene& scene, int seeds, Progress* progress = nullptr);

}  // namespace pathscope
