#include "platform/jobs/task_queue.hpp"

#include <algorithm>

namespace pathscope {

void TaskQueue::push(std::shared_ptr<Task> task) {
  // A drag replaces its job in every frame, and each holds a scene.
  std::erase_if(waiting_, [](const auto& old) { return old->progress.cancelled(); });
  waiting_.push_back(std::move(task));
}

bool TaskQueue::has_place_for(JobKind kind) const {
  const auto running = [&](JobKind wanted) {
    return std::ranges::count(running_, wanted, &Task::kind);
  };
  if (kind == JobKind::Urgent) return running(kind) < kUrgentPlaces;
  if (kind == JobKind::HugeMap && running(kind) > 0) return false;
  return running(JobKind::Ordinary) + running(JobKind::HugeMap) < places_;
}

std::shared_ptr<Task> TaskQueue::begin_next() {
  const auto next =
      std::ranges::find_if(waiting_, [&](const auto& task) { return has_place_for(task->kind); });
  if (next == waiting_.end()) return nullptr;
  running_.push_back(std::move(*next));
  waiting_.erase(next);
  return running_.back();
}

void TaskQueue::cancel_all() {
  for (const auto& task : waiting_) task->cancel();
  for (const auto& task : running_) task->cancel();
}

}  // namespace pathscope
