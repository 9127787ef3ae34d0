// Unsaved work, kept in the background so that it outlives a crash.
#pragma once

#include <filesystem>

#include "io/json/json.hpp"
#include "platform/jobs/job.hpp"

namespace pathscope {

// Each running program has one file in the folder, and locks a file beside it. The system releases
// the lock however the program ends, so a file whose lock is free has been abandoned.
class Recovery {
 public:
  Recovery(Executor& executor, std::filesystem::path folder);
  Recovery(const Recovery&) = delete;

  // Keeps the recovery file, because the program may be ending on an error.
  ~Recovery();

  // keep() may be called again once the last write has ended, and enough time has passed since.
  bool is_writing();
  bool has_rested() const { return since_write_.seconds() >= rest_; }

  // Writes the recovery file in the background. `contents` may be called on another thread.
  void keep(std::function<Json()> contents);
  void wait() const { writing_.wait(); }
  void clear();

  // Why the last write failed, or empty. Each failure is returned once.
  std::string take_failure() { return std::exchange(failure_, {}); }

  // The recovery files of programs that have ended, newest first.
  std::vector<std::filesystem::path> abandoned() const;

  // Makes an abandoned file this program's own.
  void adopt(const std::filesystem::path& file);
  static void discard(const std::filesystem::path& file);

 private:
  struct Lock;

  std::filesystem::path file_;
  std::unique_ptr<Lock> lock_;
  Job<double> writing_;  // gives the seconds that it took
  Stopwatch since_write_;
  double rest_ = 0;
  std::string failure_;
};

}  // namespace pathscope
