// Hands the scene's planner to agents that have a size and move freely.
#pragma once

#include "motion/fields/field_simulation.hpp"

namespace pathscope {

// It plans on cells that keep clear of shapes, never cuts a corner, and prepares the map when it is
// first asked. A route that the agent fits along is preferred to one that it does not. The router
// throws InputError if the planner refuses the map.
Router router_for(const MapScene& scene, Progress* progress = nullptr);

}  // namespace pathscope
