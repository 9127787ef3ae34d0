// Depth-limited search: depth-first search that goes no further than a set number of steps.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo depth_limited_info();

}  // namespace pathscope
