// HPA*: A* over the doors between regions, and then A* within each region on the way. The problem's
// partition_graph must be a Hierarchy.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo hpa_info();

}  // namespace pathscope
