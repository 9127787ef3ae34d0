#include "platform/jobs/job.hpp"

namespace pathscope {

void JobStatus::begin(Task::Work work, JobKind kind) {
  cancel();
  failure_.reset();
  age_ = {};
  task_ = executor_.start(std::move(work), kind);
  busy_ = true;
}

void JobStatus::cancel() {
  if (std::exchange(busy_, false)) task_->cancel();
}

void JobStatus::wait() const {
  if (busy_) executor_.wait(*task_, Executor::kEndless);
}

bool JobStatus::succeeds_within(double seconds) {
  if (!busy_) return false;
  executor_.wait(*task_, seconds - age_.seconds());
  if (!task_->done) return false;
  busy_ = false;
  failure_ = task_->failure;
  if (failure_ && on_failure_ == OnFailure::Interrupt) executor_.tell_user({*failure_, true});
  if (failure_ && on_failure_ == OnFailure::Mention)
    executor_.tell_user({"Part of this view is missing: " + *failure_, false});
  return !failure_ && !task_->progress.cancelled();
}

JobStatus* first_busy(std::initializer_list<std::pair<const char*, JobStatus*>> jobs) {
  for (const auto& [label, job] : jobs) {
    if (!job->busy()) continue;
    job->label = label;
    return job;
  }
  return nullptr;
}

}  // namespace pathscope
