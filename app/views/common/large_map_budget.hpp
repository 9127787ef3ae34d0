// Keeps the largest maps within memory, and their memory off the window's thread.
#pragma once

#include "platform/jobs/executor.hpp"
#include "world/maps/grid.hpp"
#include "world/world.hpp"

namespace pathscope {

// For work whose memory grows with the map.
inline JobKind job_kind_for(const World& world) {
  return is_huge(world) ? JobKind::HugeMap : JobKind::Ordinary;
}

// For the recording of each of several panes.
std::size_t log_budget(const World& world, std::size_t panes);

// Handing that much memory back takes longer than a frame.
void free_elsewhere(Executor& executor, std::shared_ptr<const void> value);

}  // namespace pathscope
