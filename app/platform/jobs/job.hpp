// Work that may outlast a frame. Only the latest job counts, and starting one never waits for the
// one before.
#pragma once

#include <initializer_list>
#include <optional>

#include "base/stopwatch.hpp"
#include "platform/jobs/executor.hpp"

namespace pathscope {

// Who shows the user that a job has failed.
enum class OnFailure {
  Interrupt,  // an error over the window, for what the user has asked for
  Mention,    // the status bar, for what follows the scene by itself
  OwnerShows,
};

// All of a job but its result, which is what the window needs to show its progress.
class JobStatus {
 public:
  JobStatus(const JobStatus&) = delete;
  ~JobStatus() { cancel(); }

  // From its start until it is taken or cancelled.
  bool busy() const { return busy_; }
  double share() const { return busy_ ? task_->progress.share() : 0; }
  double seconds() const { return age_.seconds(); }
  void cancel();
  void wait() const;

  // Why the work that was last taken gave no result, once.
  std::optional<std::string> take_failure() { return std::exchange(failure_, std::nullopt); }
  Executor& executor() const { return executor_; }

 protected:
  JobStatus(Executor& executor, OnFailure on_failure)
      : executor_(executor), on_failure_(on_failure) {}

  void begin(Task::Work work, JobKind kind);
  // True, once, if the work has given its result by the age of `seconds`.
  bool succeeds_within(double seconds);

 private:
  Executor& executor_;
  OnFailure on_failure_;
  std::shared_ptr<Task> task_;
  bool busy_ = false;
  Stopwatch age_;
  std::optional<std::string> failure_;
};

template <class Result>
class Job final : public JobStatus {
 public:
  explicit Job(Executor& executor, OnFailure on_failure = OnFailure::Interrupt)
      : JobStatus(executor, on_failure) {}

  // `work` takes a Progress&. It may run on another thread and outlive the job, so it must own all
  // that it reads.
  template <class Work>
  void start(Work work, JobKind kind = JobKind::Ordinary) {
    auto result = std::make_shared<std::optional<Result>>();
    result_ = result;
    begin([work = std::move(work),
           result = std::move(result)](Progress& progress) { result->emplace(work(progress)); },
          kind);
  }

  // The result, once. A new job is waited for as long as the executor's patience lasts.
  std::optional<Result> take() { return take_within(executor().patience()); }
  std::optional<Result> take_if_done() { return take_within(0); }
  std::optional<Result> take_within(double age) {
    if (succeeds_within(age)) return std::move(*std::exchange(result_, nullptr));
    if (!busy()) result_ = nullptr;
    return std::nullopt;
  }

 private:
  std::shared_ptr<std::optional<Result>> result_;
};

// Null if none is.
JobStatus* first_busy(std::initializer_list<JobStatus*> jobs);

}  // namespace pathscope
