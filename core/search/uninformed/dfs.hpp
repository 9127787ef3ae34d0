// Depth-first search: expand the node that was found last. It goes on until it is stuck, and then
// backs up.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo dfs_info();

}  // namespace pathscope
