// Dijkstra's algorithm (1959): expand the open node with the lowest g.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo dijkstra_info();

}  // namespace pathscope
