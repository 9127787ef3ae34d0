// Small seeded maps on which the classic bugs of A* do harm.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "world/scene.hpp"

namespace pathscope {

// The maps most likely to show a bug come first. Each has its start and its goal on plain ground.
std::vector<MapScene> trap_maps(const Movement& movement, bool with_terrain, int seed,
                                Progress* progress = nullptr);

}  // namespace pathscope
