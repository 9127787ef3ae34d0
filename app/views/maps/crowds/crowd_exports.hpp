#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

// Five rows a second for each agent. Throws InputError.
Contents crowd_csv(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
