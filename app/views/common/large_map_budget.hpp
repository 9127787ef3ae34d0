// Limits the memory that work on huge maps takes, and frees it outside the window's thread.
#pragma once

#include "events/recorder.hpp"
#include "platform/jobs/executor.hpp"
#include "world/maps/grid.hpp"
#include "world/world.hpp"

namespace pathscope {

// The kind of job for work whose memory grows with the map.
inline JobKind job_kind_for(const World& world) {
  return is_huge(world) ? JobKind::HugeMap : JobKind::Ordinary;
}

// The bytes that each pane's recording may take, when there are `panes` of them.
inline std::size_t log_budget(const World& world, std::size_t panes) {
  // The old run stays on show while the new one is made.
  constexpr int kCellsThatLeaveRoom = 16 << 20;
  return kDefaultLogBudget / panes / (world.cell_count() > kCellsThatLeaveRoom ? 2 : 1);
}

// Releases `value` in a job, as freeing a huge map's data takes longer than a frame.
inline void free_elsewhere(Executor& executor, std::shared_ptr<const void> value) {
  executor.start([value = std::move(value)](Progress&) mutable { value.reset(); }, JobKind::Urgent);
}

}  // namespace pathscope
