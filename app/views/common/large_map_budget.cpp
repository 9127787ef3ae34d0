#include "views/common/large_map_budget.hpp"

#include "events/recorder.hpp"

namespace pathscope {

std::size_t log_budget(const World& world, std::size_t panes) {
  // The old run stays on show while the new one is made.
  constexpr int kCellsThatLeaveRoom = 16 << 20;
  return kDefaultLogBudget / panes / (world.cell_count() > kCellsThatLeaveRoom ? 2 : 1);
}

void free_elsewhere(Executor& executor, std::shared_ptr<const void> value) {
  executor.start([value = std::move(value)](Progress&) mutable { value.reset(); }, JobKind::Urgent);
}

}  // namespace pathscope
