// Limits the memory that work on huge maps takes, and frees it outside the window's thread.
#pragma once

#include "platform/jobs/executor.hpp"
#include "world/maps/grid.hpp"
#include "world/world.hpp"

namespace pathscope {

// The kind of job for work whose memory grows with the map.
inline JobKind job_kind_for(const World& world) {
  return is_huge(world) ? JobKind::HugeMap : JobKind::Ordinary;
}

// The bytes that each pane's recording may take, when there are `panes` of them.
std::size_t log_budget(const World& world, std::size_t panes);

// Releases `value` in a job, as freeing a huge map's data takes longer than a frame.
void free_elsewhere(Executor& executor, std::shared_ptr<const void> value);

}  // namespace pathscope
