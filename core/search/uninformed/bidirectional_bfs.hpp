// Breadth-first search from both ends, a whole level at a time.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo bidirectional_bfs_info();

}  // namespace pathscope
