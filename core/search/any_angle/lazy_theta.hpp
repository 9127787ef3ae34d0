// Lazy Theta*: assume line of sight to the parent, and check it when the node is taken from open.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

AlgorithmInfo lazy_theta_info();

}  // namespace pathscope
