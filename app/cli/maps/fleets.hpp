// Many agents on the command line.
#pragma once

#include "cli/options.hpp"

namespace pathscope {

// Applies --agents, --timeout and an --algorithm that plans for many agents. Throws InputError.
void apply_fleet_flags(Loaded& loaded, const SceneFlags& flags);

// Plans for the scene's agents, or checks its given plan, and prints the result. Gives the exit
// status.
int report_on_fleet(const Scene& scene, const Options& options, const Console& console);

}  // namespace pathscope
