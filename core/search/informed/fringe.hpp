// Fringe search (Björnsson, Enzenberger, Holte and Schaeffer, 2005): sweep an unsorted list under
// a rising limit on f.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo fringe_info();

}  // namespace pathscope
