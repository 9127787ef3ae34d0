#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

// A row for each step of each agent. Throws InputError.
Contents field_csv(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
