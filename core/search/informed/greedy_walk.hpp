// The beginner's mistake, often mislabelled A*: step to the unvisited neighbour that looks nearest
// the goal, and never go back.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo greedy_walk_info();

}  // namespace pathscope
