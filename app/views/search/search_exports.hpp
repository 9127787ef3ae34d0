// The files that are made from a search. All throw InputError.
#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

Contents path_csv(const ViewState& view_state, Progress* progress);
Contents steps_csv(const ViewState& view_state, Progress* progress);
Contents frontier_csv(const ViewState& view_state, Progress* progress);
Contents posthoc_trace(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
