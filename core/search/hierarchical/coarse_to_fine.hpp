// A* on a coarse grid, and then Theta* within that corridor, which is widened where it fails. The
// problem's partition_graph must be a CoarseGrid.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo coarse_to_fine_info();

}  // namespace pathscope
