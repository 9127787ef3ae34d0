// Breadth-first search: expand nodes in the order of their discovery. It counts steps, not cost.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo bfs_info();

}  // namespace pathscope
