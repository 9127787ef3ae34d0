// A result that is computed in the background, and again whenever its input changes.
#pragma once

#include <string>

#include "platform/jobs/job.hpp"
#include "platform/jobs/mailbox.hpp"

namespace pathscope {

template <class Input, class Result>
class AsyncValue {
 public:
  using Work = std::function<Result(const Input&, Progress&)>;
  // Work that also posts partial results. result() is the latest of them until the work ends.
  using GrowingWork = std::function<Result(const Input&, Progress&, Mailbox<Result>& so_far)>;

  // With OwnerShows, the owner must show error().
  AsyncValue(Executor& executor, Work work, OnFailure on_failure = OnFailure::Mention)
      : AsyncValue(
            executor,
            [work = std::move(work)](const Input& input, Progress& progress, Mailbox<Result>&) {
              return work(input, progress);
            },
            on_failure) {}
  AsyncValue(Executor& executor, GrowingWork work, OnFailure on_failure)
      : work_(std::move(work)), job_(executor, on_failure) {}

  // Call it every frame. True when a new result or a new error has come.
  bool follow(const Input& input, JobKind kind = JobKind::Ordinary) {
    const double patience = job_.executor().patience();
    bool changed = collect(0);
    // A job that is nearly done may finish, or a drag would never show anything.
    constexpr double kGrace = 0.3;
    if (asked_ != input && (!job_.busy() || job_.seconds() > kGrace || patience > kGrace)) {
      asked_ = input;
      answered_ = has_part_ = false;
      // Each job has its own mailbox, so a replaced job's partial results are never seen.
      so_far_ = std::make_shared<Mailbox<Result>>();
      job_.start([work = work_, input,
                  so_far = so_far_](Progress& progress) { return work(input, progress, *so_far); },
                 kind);
    }
    changed |= collect(patience);
    current_ = (answered_ || has_part_) && asked_ == input;
    return changed;
  }

  // Calls follow() while `wanted`, and otherwise reset().
  void follow_if(bool wanted, const Input& input, JobKind kind = JobKind::Ordinary) {
    if (wanted) {
      follow(input, kind);
    } else {
      reset();
    }
  }

  // The latest result, which is for an earlier input unless current().
  const Result& result() const { return result_; }
  const std::string& error() const { return error_; }
  bool current() const { return current_; }
  bool cancelled() const { return asked_ && !answered_ && !job_.busy(); }
  JobStatus& job() { return job_; }

  // Forgets the input, so that the next follow() starts again.
  void reset() {
    job_.cancel();
    asked_.reset();
    so_far_ = nullptr;
    result_ = {};
    error_.clear();
    current_ = false;
  }

 private:
  bool collect(double seconds) {
    auto result = job_.take_within(seconds);
    const auto failure = job_.take_failure();
    if (!result && !failure) return collect_part();
    so_far_ = nullptr;
    result_ = result ? std::move(*result) : Result();
    error_ = failure.value_or("");
    answered_ = true;
    return true;
  }

  bool collect_part() {
    auto part = job_.busy() ? so_far_->take() : std::nullopt;
    if (!part) return false;
    result_ = std::move(*part);
    error_.clear();
    has_part_ = true;
    return true;
  }

  GrowingWork work_;
  Job<Result> job_;
  std::shared_ptr<Mailbox<Result>> so_far_;
  std::optional<Input> asked_;
  Result result_ = {};
  std::string error_;
  bool answered_ = false;
  bool has_part_ = false;
  bool current_ = false;
};

}  // namespace pathscope
