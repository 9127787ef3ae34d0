// Bidirectional A* (Pohl, 1971): one search from each end, taking turns.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo bidirectional_astar_info();

}  // namespace pathscope
