// IDA* (Korf, 1985): iterative deepening with a limit on f = g + h.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo ida_star_info();

}  // namespace pathscope
