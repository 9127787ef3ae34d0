// ARA*, anytime repairing A* (Likhachev, Gordon and Thrun, 2003): weighted A* finds a path soon,
// and later rounds improve it with lower weights, keeping what is known.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo ara_star_info();

}  // namespace pathscope
