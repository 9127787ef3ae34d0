// Agents sorted into square bins. The agents near a point then lie in three short runs of one
// array, one for each row of bins.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "motion/crowds/crowd_state.hpp"

namespace pathscope {

// Calls work(first, count) for batches of `items` agents, on up to `threads` threads.
void in_batches(std::size_t items, int threads,
                const std::function<void(std::size_t, std::size_t)>& work);

// For a few nanoseconds of work on each of few agents, starting a thread takes longer than it
// saves.
inline int threads_for_light_work(std::size_t agents, int threads) {
  return std::min(threads, 1 + static_cast<int>(agents / 25'000));
}

class Neighbours {
 public:
  struct Entry {
    Point at;
    Point velocity;
    int index;  // among the agents
    std::uint8_t group;
    bool running;
  };

  // No query may look further than `reach`.
  Neighbours(std::span<const Agent> agents, double reach, int threads = 1);

  // All agents, sorted by bin, which is good for the cache.
  std::span<const Entry> all() const { return {entries_.get(), count_}; }

  // Calls `visit` with runs that hold every agent within reach, and some more.
  template <class Visit>
  void each_run(Point at, Visit visit) const {
    const Cell bin = bin_of(at);
    for (int row = bin.y - 1; row <= bin.y + 1; ++row) {
      const int first = starts_[row * across_ + bin.x - 1];
      visit(all().subspan(first, starts_[row * across_ + bin.x + 2] - first));
    }
  }

  // Never a bin at the edge: the table has a border of empty bins.
  Cell bin_of(Point at) const {
    const Point place = (at - origin_) * scale_;
    return {1 + std::clamp(static_cast<int>(place.x), 0, across_ - 3),
            1 + std::clamp(static_cast<int>(place.y), 0, down_ - 3)};
  }

 private:
  Point origin_;
  double scale_;
  int across_;
  int down_;
  std::vector<int> starts_;
  std::size_t count_;
  std::unique_ptr<Entry[]> entries_;
};

}  // namespace pathscope
