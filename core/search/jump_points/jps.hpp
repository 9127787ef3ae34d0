// Jump point search (Harabor and Grastien, 2011): A* whose successors are found by scanning along
// straight lines to the next cell where a shortest path might have to turn.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo jps_info();
Guarantee jps_guarantee(const GuaranteeContext& context);

}  // namespace pathscope
