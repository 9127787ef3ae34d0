// The verdict on a plan for many agents, in words. In these, agents count from 1.
#pragma once

#include "analysis/motion/fleet_run.hpp"

namespace pathscope {

// Such as "Sum of costs 413", or "3 conflicts".
std::string fleet_headline(const FleetRun& run);
std::string fleet_explanation(const FleetRun& run);

// One sentence each. `plan` holds the paths that conflict.
std::string conflict_in_words(const FleetRun& run, const FleetPlan& plan, const Conflict& conflict);
std::string fault_in_words(const FleetRun& run, const PathFault& fault);
// As in JSON.
const char* fault_id(PathFault::Kind kind);

}  // namespace pathscope
