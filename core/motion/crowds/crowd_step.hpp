#pragma once

#include "motion/crowds/crowd_state.hpp"
#include "motion/crowds/crowd_world.hpp"

namespace pathscope {

// Advances the crowd by one frame. All forces come from the state before that frame, and the result
// does not depend on `threads`. If `lead` is given, predators go there and do not hunt.
void step_crowd(const CrowdWorld& world, CrowdState& state, std::optional<Point> lead = {},
                int threads = 1);

enum class CrowdStatus { Running, Done, Blocked, Limit };

// Done when all who can leave have left or, without exits, when the time is up. Blocked when nobody
// has left for two minutes and those who remain stand still.
CrowdStatus status_of(const CrowdWorld& world, const CrowdState& state);

// The status as the command line spells it.
const char* crowd_status_id(CrowdStatus status);

ForceBreakdown explain_agent(const CrowdWorld& world, const CrowdState& state, const Agent& agent,
                             std::optional<Point> lead = {});

}  // namespace pathscope
