// Runs tasks on a bounded number of threads, which are started as they are needed.
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "base/parallel.hpp"
#include "platform/jobs/task_queue.hpp"
#include "platform/jobs/task_runner.hpp"

namespace pathscope {
namespace {

class ThreadPool final : public TaskRunner {
 public:
  explicit ThreadPool(int places) : queue_(places) {}

  ~ThreadPool() override {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
      queue_.cancel_all();
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  std::shared_ptr<Task> start(Task::Work work, JobKind kind) override {
    auto task = std::make_shared<Task>(std::move(work), kind, 0, nullptr);
    const std::lock_guard lock(mutex_);
    try {
      if (workers_.size() <= queue_.size() && workers_.size() < queue_.most_running())
        workers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      // The threads that there are will get to it.
      if (workers_.empty()) {
        task->failure = "the system has no thread left for this";
        task->done = true;
        return task;
      }
    }
    queue_.push(task);
    changed_.notify_all();
    return task;
  }

  void wait(const Task& task, double seconds) override {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::duration<double>(seconds),
                      [&] { return task.done.load(); });
  }

  int threads() const override { return core_count(); }

 private:
  void serve() {
    std::unique_lock lock(mutex_);
    while (!closing_ || queue_.size() > 0) {
      const std::shared_ptr<Task> task = queue_.begin_next();
      if (!task) {
        changed_.wait(lock);
        continue;
      }
      lock.unlock();
      task->run();
      lock.lock();
      queue_.end(task);
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  TaskQueue queue_;
  std::vector<std::thread> workers_;
  bool closing_ = false;
};

}  // namespace

std::unique_ptr<TaskRunner> make_thread_pool(int places) {
  return std::make_unique<ThreadPool>(places);
}

}  // namespace pathscope
