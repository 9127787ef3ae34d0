// A* (Hart, Nilsson and Raphael, 1968): expand the open node with the lowest f = g + weight × h.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo astar_info();

std::unique_ptr<Search> start_astar(const Problem& problem);

}  // namespace pathscope
