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
  Mention,    // a line of news, for work that starts by itself when the scene changes
  OwnerShows,
};

// The part of a Job that does not depend on its result's type. The window shows progress from it.
class JobStatus {
 public:
  JobStatus(const JobStatus&) = delete;
  ~JobStatus() { cancel(); }

  // True from the job's start until its result is taken or it is cancelled.
  bool busy() const { return busy_; }
  double share() const { return busy_ ? task_->progress.share() : 0; }
  double seconds() const { return age_.seconds(); }
  const char* label = "Working";  // beside its progress; first_busy() sets it
  void cancel();
  void wait() const;

  // Why the last job failed, if it did. Each failure is returned once.
  std::optional<std::string> take_failure() { return std::exchange(failure_, std::nullopt); }
  Executor& executor() const { return executor_; }

 protected:
  JobStatus(Executor& executor, OnFailure on_failure)
      : executor_(executor), on_failure_(on_failure) {}

  void begin(Task::Work work, JobKind kind);
  // Waits until the job is `seconds` old at the most. True, once, if it has ended with a result.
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

  // These return the result once, and otherwise nullopt. take() waits until the job is as old as
  // the executor's patience(), take_within() until it is `age` seconds old, and take_if_done() not
  // at all.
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

// The first of the jobs that is busy, with the label that it is listed under; or null.
JobStatus* first_busy(std::initializer_list<std::pair<const char*, JobStatus*>> jobs);

}  // namespace pathscope
