// Runs tasks with no threads: each on a fiber, which yields when it reports its progress.
#include <algorithm>
#include <exception>
#include <list>

#include "base/stopwatch.hpp"
#include "platform/jobs/fiber.hpp"
#include "platform/jobs/task_queue.hpp"
#include "platform/jobs/task_runner.hpp"

namespace pathscope {
namespace {

class Slicer final : public TaskRunner {
 public:
  explicit Slicer(int places) : queue_(places) {}

  ~Slicer() override {
    queue_.cancel_all();
    while (queue_.size() > 0) run_slice(nullptr);
  }

  std::shared_ptr<Task> start(Task::Work work, JobKind kind) override {
    auto task = std::make_shared<Task>(std::move(work), kind, 1, [this] { pause(); });
    queue_.push(task);
    return task;
  }

  void wait(const Task& task, double seconds) override {
    for (const Stopwatch waited; !task.done && queue_.size() > 0 && waited.seconds() < seconds;)
      run_slice(&task);
  }

  int threads() const override { return 1; }
  bool has_slices() const override { return queue_.size() > 0; }

  // Runs at least one slice, so that work goes on however slow the frames are.
  void run_slices(double seconds) override {
    for (const Stopwatch spent; queue_.size() > 0;) {
      run_slice(nullptr);
      if (spent.seconds() >= seconds) return;
    }
  }

 private:
  static constexpr double kSliceSeconds = 0.001;

  struct Begun {
    std::shared_ptr<Task> task;
    std::unique_ptr<Fiber> fiber;
  };

  void begin_tasks() {
    while (const std::shared_ptr<Task> task = queue_.begin_next()) {
      try {
        begun_.push_front({task, std::make_unique<Fiber>([task] { task->run(); })});
      } catch (const std::bad_alloc&) {
        task->failure = describe_exception();
        task->done = true;
        queue_.end(task);
      }
    }
  }

  // Runs a slice of `wanted` if it has begun, and otherwise of the task that has waited longest.
  void run_slice(const Task* wanted) {
    begin_tasks();
    if (begun_.empty()) return;
    auto next =
        std::ranges::find_if(begun_, [&](const Begun& each) { return each.task.get() == wanted; });
    if (next == begun_.end()) next = begun_.begin();
    slice_ = {};
    running_ = next->fiber.get();
    running_->resume();
    running_ = nullptr;
    if (next->fiber->finished()) {
      queue_.end(next->task);
      begun_.erase(next);
    } else {
      begun_.splice(begun_.end(), begun_, next);
    }
  }

  void pause() {
    if (running_ == nullptr || slice_.seconds() < kSliceSeconds) return;
    // All fibers share the thread's record of the exceptions that are being handled.
    if (std::uncaught_exceptions() == 0 && !std::current_exception()) running_->yield();
  }

  TaskQueue queue_;
  std::list<Begun> begun_;
  Fiber* running_ = nullptr;
  Stopwatch slice_;
};

}  // namespace

std::unique_ptr<TaskRunner> make_slicer(int places) {
  return std::make_unique<Slicer>(places);
}

}  // namespace pathscope
