#include "platform/jobs/executor.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "platform/jobs/task_runner.hpp"
#include "platform/web_page.hpp"

namespace pathscope {

ExecutorSetup ExecutorSetup::from_environment() {
  const char* text = std::getenv("PATHSCOPE_THREADS");
  const auto asked = parse_int(text != nullptr ? text : "");
  if (asked == 0 || is_in_browser()) return {Way::Slices};
  // More than the cores, so that a quick job seldom waits behind the long ones of four panes.
  return {Way::Threads, std::clamp<int>(asked.value_or(std::max(8, core_count())), 1, 64)};
}

Executor::Executor(const ExecutorSetup& setup) : outer_(setup.outer), budget_(kEndless) {
  constexpr double kFrameBudget = 0.012;
  if (setup.way == ExecutorSetup::Way::AtOnce) return;
  runner_ = setup.way == ExecutorSetup::Way::Slices ? make_slicer(setup.places)
                                                    : make_thread_pool(setup.places);
  budget_ = kFrameBudget;
}

Executor::~Executor() = default;

std::shared_ptr<Task> Executor::start(Task::Work work, JobKind kind) {
  if (runner_) return runner_->start(std::move(work), kind);
  // Urgent work is also started by destructors, which must not throw.
  if (kind == JobKind::Urgent) {
    auto task = std::make_shared<Task>(std::move(work), kind, 1, nullptr);
    task->run();
    return task;
  }
  auto task = std::make_shared<Task>(std::move(work), kind, threads(), [this] { give_way(); });
  task->run();
  if (task->progress.cancelled()) throw Cancelled{};
  return task;
}

void Executor::wait(const Task& task, double seconds) {
  if (runner_ && seconds > 0) runner_->wait(task, std::min(seconds, kEndless));
}

void Executor::run_slices() {
  if (runner_) runner_->run_slices(budget_);
}

bool Executor::has_slices() const {
  return runner_ && runner_->has_slices();
}

void Executor::give_way() {
  if (outer_ != nullptr) outer_->report(outer_->share());
}

int Executor::threads() const {
  if (runner_) return runner_->threads();
  return outer_ != nullptr ? threads_for(outer_) : usable_threads();
}

int usable_threads() {
  return ExecutorSetup::from_environment().way == ExecutorSetup::Way::Slices ? 1 : core_count();
}

}  // namespace pathscope
