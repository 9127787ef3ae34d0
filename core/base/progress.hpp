#pragma once

#include <atomic>

namespace pathscope {

// Thrown out of long work whose result is no longer wanted.
struct Cancelled {};

// Shared between long work and whoever waits for it.
class Progress {
 public:
  // Called by the work between slices. Throws Cancelled after cancel().
  void report(double share) {
    share_ = share;
    if (cancelled_) throw Cancelled{};
  }

  double share() const { return share_; }
  void cancel() { cancelled_ = true; }

 private:
  std::atomic<double> share_ = 0;
  std::atomic<bool> cancelled_ = false;
};

inline void report(Progress* progress, double share) {
  if (progress != nullptr) progress->report(share);
}

}  // namespace pathscope
