// The social force model of pedestrians (Helbing, Farkas and Vicsek, 2000).
#pragma once

#include "motion/crowds/crowd_state.hpp"
#include "motion/crowds/crowd_world.hpp"

namespace pathscope {

// Advances all people by one frame, in substeps of a millisecond.
void step_people(const CrowdWorld& world, CrowdState& state);

// The forces on one person, in newtons.
ForceBreakdown explain_person(const CrowdWorld& world, const CrowdState& state,
                              const Agent& person);

}  // namespace pathscope
