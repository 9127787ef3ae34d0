// The two ways to straighten a path after its search.
#pragma once

#include "search/engine/search.hpp"

namespace pathscope {

// Pulls a path tight within the corridor of convex cells that a search has found.
std::unique_ptr<Search> with_funnel(std::unique_ptr<Search> search, const Problem& problem);
const Pseudocode& funnel_code();

// Runs `search`, and then takes one more step for each inner point of its path.
std::unique_ptr<Search> with_smoothing(std::unique_ptr<Search> search, const Problem& problem);

const Pseudocode& smoothing_code();

}  // namespace pathscope
