// Agents sorted into square bins. The agents near a point then lie in three short runs of one
// array, one for each row of bins.
#pragma once

#include <algorithm>
#include <span>

#include "motion/crowds/crowd_state.hpp"

namespace pathscope {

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
  Neighbours(std::span<const Agent> agents, double reach);

  // All agents, sorted by bin, which is good for the cache.
  std::span<const Entry> all() const { return entries_; }

  // Calls `visit` with runs that hold every agent within reach, and some more.
  template <class Visit>
  void each_run(Point at, Visit visit) const {
    const Cell bin = bin_of(at);
    for (int row = bin.y - 1; row <= bin.y + 1; ++row) {
      const int first = starts_[row * across_ + bin.x - 1];
      visit(std::span(entries_).subspan(first, starts_[row * across_ + bin.x + 2] - first));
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
  std::vector<Entry> entries_;
};

struct Sight {
  Point heading;  // of unit length
  double reach;
  double cosine;  // of half the field of view
};

// The agents in one bin and the eight around it, stored so that several are tested at once. The
// copy is reused until the bin changes, so query in the order of Neighbours::all(). Each thread
// needs its own Vicinity.
class Vicinity {
 public:
  explicit Vicinity(const Neighbours& neighbours) : neighbours_(neighbours) {}

  // The other agents that `own` sees. The span is valid until the next call.
  std::span<const Neighbours::Entry* const> in_sight(const Sight& sight,
                                                     const Neighbours::Entry& own);

 private:
  static constexpr std::size_t kBlock = 4;

  void move_to(Point at);
  void make_room(std::size_t count);
  void flag_those_in(const Sight& sight, Point at);

  const Neighbours& neighbours_;
  Cell bin_ = {-1, -1};
  std::size_t blocks_ = 0;
  std::vector<const Neighbours::Entry*> entries_;
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::vector<double> flags_;  // negative for those in sight
  std::vector<const Neighbours::Entry*> seen_;
};

}  // namespace pathscope
