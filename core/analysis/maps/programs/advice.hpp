// Where a correct search does more work than it needs to.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

std::vector<Cause> advice_for(const Run& run, Progress* progress);

}  // namespace pathscope
