// Why a search found no path, and what would give it one.
#pragma once

#include "analysis/verdict.hpp"
#include "base/progress.hpp"
#include "world/scene.hpp"

namespace pathscope {

// Names the setting that keeps start and goal apart, or else the walls. Every remedy that it names
// has been tried. Empty if the verdict is not about a missing path, or the algorithm is to blame.
std::string find_obstruction(const MapScene& scene, const Verdict& verdict,
                             Progress* progress = nullptr);

}  // namespace pathscope
