// Greedy best-first search: expand the open node with the lowest h, and ignore g.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo greedy_info();

}  // namespace pathscope
