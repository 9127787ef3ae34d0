// Greedy best-first search: expand the open node that looks nearest the goal, whatever it cost.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo greedy_info();

}  // namespace pathscope
