#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

// Five rows a second for each agent. Throws InputError.
Contents crowd_csv(const ViewState& view_state, Progress* progress);

// The step at which a figure of a crowd stops, unless the user gives one.
int usual_crowd_step(const Scene& scene, bool is_animation);

}  // namespace pathscope
