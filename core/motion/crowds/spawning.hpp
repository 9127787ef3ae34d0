// Putting agents into the world.
#pragma once

#include "motion/crowds/crowd_state.hpp"
#include "motion/crowds/crowd_world.hpp"

namespace pathscope {

// Throws InputError if the agents do not fit in their spawn areas, or are too many. Placed
// agents in walls are left out and counted, as walls may be painted over them; if that leaves
// nobody, it throws too.
CrowdState first_state(const CrowdWorld& world);

// Those that the spawn areas' rates add in this frame, where there is room.
void spawn_more(const CrowdWorld& world, CrowdState& state);

// After the world has changed under a running crowd: whoever is now within a wall steps out of it.
void carry_over(const CrowdWorld& world, CrowdState& state);

// Whether one scene's crowd can go on in the other: all that decides who there is is the same.
bool has_same_agents(const MapScene& one, const MapScene& other);

}  // namespace pathscope
