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
    Slices,  // in short slices within frames, with no threads at all
    AtOnce,  // on the caller, for work that is itself part of a job or of a command
  };

  Way way = Way::Threads;
  int places = 8;             // how many jobs may run at once, besides urgent ones
  Progress* outer = nullptr;  // for AtOnce: the enclosing job, if any

  // PATHSCOPE_THREADS=0 asks for slices, and another number for a pool of that size. A browser has
  // only slices.
  static ExecutorSetup from_environment();
  static ExecutorSetup at_once(Progress* outer) { return {Way::AtOnce, 1, outer}; }
};

// What the user must be told about work in the background.
struct Notice {
  std::string text;
  bool interrupts;  // true for an error dialog, false for a line of news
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
  // The seconds to wait for a new job, so that a quick result appears in the same frame.
  double patience() const { return hurried_ ? budget_ / 4 : budget_; }
  // Shortens patience(). Use it when jobs rarely end within a frame, as on a huge map.
  void set_hurried(bool hurried) { hurried_ = hurried; }

  // Job wraps these two. With AtOnce, start() throws Cancelled if the outer job is cancelled.
  std::shared_ptr<Task> start(Task::Work work, JobKind kind);
  void wait(const Task& task, double seconds);

  // Call it once a tick. Without threads, it advances the jobs that nobody is waiting for.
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

// The threads for work outside any job: one for each core, but only one in a browser or with
// PATHSCOPE_THREADS=0.
int usable_threads();

}  // namespace pathscope
