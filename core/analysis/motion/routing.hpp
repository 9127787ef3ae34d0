// Plans routes with the scene's search, for agents that have a size and move freely.
#pragma once

#include "motion/fields/field_simulation.hpp"

namespace pathscope {

// The router plans on cells that keep clear of shapes, never cuts a corner, and prepares the map on
// its first call. It prefers a route that the agent fits along. It throws InputError if the scene's
// algorithm refuses the map.
Router router_for(const MapScene& scene, Progress* progress = nullptr);

}  // namespace pathscope
