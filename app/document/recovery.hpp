// Unsaved work, kept in the background so that it outlives a crash.
#pragma once

#include <filesystem>

#include "io/json/json.hpp"
#include "platform/jobs/job.hpp"

namespace pathscope {

// Each running program has one file in the folder, and holds a lock beside it. The system lets go
// of the lock however the program ends, which is how its file is known to be abandoned.
class Recovery {
 public:
  Recovery(Executor& executor, std::filesystem::path folder);
  Recovery(const Recovery&) = delete;

  // Leaves the file, as this may be no orderly end.
  ~Recovery();

  // Whether the last write is over, and long enough ago.
  bool ready();

  // `contents` is called by a job.
  void keep(std::function<Json()> contents);
  void wait() const { writing_.wait(); }
  void clear();

  // Why the last write failed, once.
  std::string take_failure() { return std::exchange(failure_, {}); }

  // Newest first.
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
