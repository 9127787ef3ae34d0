// Where a correct search does more work than it needs to.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

std::vector<Cause> advice_for(const Run& run, Progress* progress);

// For a user who has named the corner rule, and so knows of it.
inline void drop_advice_on_corners(std::vector<Cause>& causes) {
  std::erase_if(causes, [](const Cause& cause) {
    return !cause.is_fault && std::string_view(cause.id) == "cuts_corners";
  });
}

}  // namespace pathscope
