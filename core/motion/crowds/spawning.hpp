// Putting agents into the world.
#pragma once

#include "motion/crowds/crowd_state.hpp"
#include "motion/crowds/crowd_world.hpp"

namespace pathscope {

// Throws InputError if the agents do not fit in their spawn areas, or are too many. Placed
// agents in walls are left out and counted, as walls may be painted over them; if that leaves
// nobody, it throws too.
CrowdState first_state(const CrowdWorld& world);

// Adds the agents that the spawn areas' rates call for in this frame, where there is room.
void spawn_more(const CrowdWorld& world, CrowdState& state);

// Adapts a running crowd to an edited world. An agent inside a wall moves to a free place nearby,
// or is removed if there is none.
void carry_over(const CrowdWorld& world, CrowdState& state);

// Whether both scenes spawn the same agents, so that a running crowd can continue in the other.
bool has_same_agents(const MapScene& one, const MapScene& other);

}  // namespace pathscope
