// Runs all long work, and holds the frame's time budget. Only its owner's thread may call it.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "platform/jobs/task.hpp"

namespace pathscope {

class TaskRunner;

struct ExecutorSetup {
  enum class Way {
    Threads,
    Slices,  // within frames, with no threads at all
    AtOnce,  // on the caller, for work that is itself part of a job or of a command
  };

  Way way = Way::Threads;
  int places = 8;             // for jobs that are under way at once, besides urgent ones
  Progress* outer = nullptr;  // for AtOnce: the job that it is part of, if any

  // PATHSCOPE_THREADS=0 asks for slices, and another number for a pool of that size. A browser has
  // only slices.
  static ExecutorSetup from_environment();
  static ExecutorSetup at_once(Progress* outer) { return {Way::AtOnce, 1, outer}; }
};

// What the user must be told about work in the background.
struct Notice {
  std::string text;
  bool interrupts;  // as an error that must be dismissed, and not as a line in the status bar
};

class Executor {
 public:
  static constexpr double kEndless = 1e6;

  explicit Executor(const ExecutorSetup& setup = ExecutorSetup::from_environment());
  Executor(const Executor&) = delete;
  // Cancels all work that is not urgent, and waits for all.
  ~Executor();

  // The seconds that one piece of work may take out of a frame.
  double budget() const { return budget_; }
  void set_budget(double seconds) { budget_ = seconds; }
  // How long a new job is waited for, so that small results come in the frame that asked for them.
  double patience() const { return hurried_ ? budget_ / 4 : budget_; }
  // For when little will be done within a frame, so that waiting would only slow the window.
  void set_hurried(bool hurried) { hurried_ = hurried; }

  // For Job. With AtOnce, this throws Cancelled when the outer job is cancelled.
  std::shared_ptr<Task> start(Task::Work work, JobKind kind);
  void wait(const Task& task, double seconds);

  // Once a tick. Without threads, this is where work goes on that nobody waits for.
  void run_slices();
  bool has_slices() const;
  // For long loops outside a job: lets the outer job, if there is one, pause or throw Cancelled.
  void give_way();
  // How many threads work may use.
  int threads() const;

  void tell_user(Notice notice) { notices_.push_back(std::move(notice)); }
  std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

 private:
  Progress* outer_;
  std::unique_ptr<TaskRunner> runner_;  // null for AtOnce
  double budget_;
  bool hurried_ = false;
  std::vector<Notice> notices_;
};

// For work outside any job: one if PATHSCOPE_THREADS=0, and else one for each core.
int usable_threads();

}  // namespace pathscope
