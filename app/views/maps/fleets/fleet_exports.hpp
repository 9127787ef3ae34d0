// What can be exported of many agents. Both throw InputError.
#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

// The plan, in LaCAM's format.
Contents fleet_plan_file(const ViewState& view_state, Progress* progress);
// The map and the agents, as libMultiRobotPlanning's YAML.
Contents fleet_scenario_file(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
