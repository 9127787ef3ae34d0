// One piece of long work, shared between the Job that wants its result and the executor.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "base/progress.hpp"

namespace pathscope {

enum class JobKind {
  Ordinary,
  HugeMap,  // needs hundreds of megabytes while it runs, so only one runs at a time
  Urgent,   // such as saving: it waits behind no other kind, and is never cancelled
};

struct Task {
  using Work = std::function<void(Progress&)>;

  Task(Work to_do, JobKind of_kind, int threads, std::function<void()> pause)
      : work(std::move(to_do)), kind(of_kind), progress(threads, std::move(pause)) {}

  // Does the work, stores an exception's message in `failure`, and frees what the work captured.
  void run();
  void cancel() {
    if (kind != JobKind::Urgent) progress.cancel();
  }

  Work work;
  JobKind kind;
  Progress progress;
  std::optional<std::string> failure;  // read it only when `done` is true
  std::atomic<bool> done = false;
};

// Within a catch block: what was thrown, in words for the user.
std::string describe_exception();

}  // namespace pathscope
