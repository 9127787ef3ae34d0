// What differs between the executor's modes.
#pragma once

#include <memory>

#include "platform/jobs/task.hpp"

namespace pathscope {

// Destroying one cancels its tasks, and waits until they have unwound.
class TaskRunner {
 public:
  virtual ~TaskRunner() = default;

  virtual std::shared_ptr<Task> start(Task::Work work, JobKind kind) = 0;
  // Returns when the task is done, or after `seconds`.
  virtual void wait(const Task& task, double seconds) = 0;
  // How many threads one task may use.
  virtual int threads() const = 0;

  virtual bool has_slices() const { return false; }
  virtual void run_slices(double /*seconds*/) {}
};

// `places` is how many tasks may be under way at once, besides urgent ones.
std::unique_ptr<TaskRunner> make_thread_pool(int places);
std::unique_ptr<TaskRunner> make_slicer(int places);

}  // namespace pathscope
