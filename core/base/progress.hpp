#pragma once

#include <atomic>
#include <functional>
#include <utility>

namespace pathscope {

// Thrown out of long work whose result is no longer wanted.
struct Cancelled {};

// Shared between a long job and the code that waits for it.
class Progress {
 public:
  Progress() = default;
  // `pause` is called at every report, from whichever thread reports. It may suspend the work for a
  // while, or throw Cancelled.
  Progress(int threads, std::function<void()> pause)
      : threads_(threads), pause_(std::move(pause)) {}

  // The job calls this regularly, with `share` from 0 to 1. Throws Cancelled after cancel().
  void report(double share) {
    share_ = share;
    if (pause_) pause_();
    if (cancelled_) throw Cancelled{};
  }

  double share() const { return share_; }
  void cancel() { cancelled_ = true; }
  bool cancelled() const { return cancelled_; }

  // How many threads the job may use, its own included; 0 means one for each core.
  int threads() const { return threads_; }

 private:
  int threads_ = 0;
  std::function<void()> pause_;
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
};

inline void report(Progress* progress, double share) {
  if (progress != nullptr) progress->report(share);
}

}  // namespace pathscope
