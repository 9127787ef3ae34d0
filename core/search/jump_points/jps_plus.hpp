#pragma once

// JPS+ (Harabor and Grastien, 2014): jump point search that looks its jumps up in a table, and does
// not open the points at which a diagonal only turns.

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo jps_plus_info();

}  // namespace pathscope
