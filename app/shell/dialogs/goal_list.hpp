// In the page editor: what a task asks of the results.
#pragma once

#include "io/json/json.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

// Edits `goal`. `results` are the solution's results, which give a new goal its first value.
void goal_list(const Ui& ui, Json& goal, const Json& results);

}  // namespace pathscope
