// Why a search found no path, and what would give it one.
#pragma once

#include "analysis/verdict.hpp"
#include "base/progress.hpp"
#include "world/scene.hpp"

namespace pathscope {

// Sentences that name the setting, or else the walls, that keep start and goal apart. Every remedy
// named has been tried. Empty if no path is missing, or if the algorithm is to blame.
std::string find_obstruction(const MapScene& scene, const Verdict& verdict,
                             Progress* progress = nullptr);

}  // namespace pathscope
