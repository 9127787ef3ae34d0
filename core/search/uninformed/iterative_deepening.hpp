// Iterative deepening (Korf, 1985): depth-limited searches with limits of 0, 1, 2 and so on.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo iterative_deepening_info();

}  // namespace pathscope
