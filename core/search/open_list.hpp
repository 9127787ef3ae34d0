// A priority queue that gives out ranks in exact order, and is quickest when keys rise slowly, as
// they do with a consistent heuristic.
#pragma once

#include <array>
#include <vector>

#include "base/ordering.hpp"
#include "search/node_table.hpp"

namespace pathscope {

// Entries wait unsorted in a ring of narrow buckets. Only the bucket at the front is sorted, when
// its turn comes. Whatever fits neither goes to a binary heap. An improved node is simply added
// again, and its old entry is dropped once the node is closed.
class OpenList {
 public:
  // `step_cost` is that of the cheapest move, and sets the width of a bucket.
  void reset(Cost step_cost);

  void push(Rank rank) {
    const Cost ahead = (rank.key >> shift_) - front_bucket_;
    if (ahead > 0 && ahead < kBuckets) {
      const auto slot = static_cast<std::size_t>(rank.key >> shift_) % kBuckets;
      ring_[slot].push_back(rank);
      filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
    } else if (ahead <= 0 && (front_.empty() || rank < front_.back())) {
      front_.push_back(rank);
    } else {
      push_elsewhere(rank, ahead <= 0);
    }
  }

  // Brings the best entry of a node that is not closed to the top. False if there is none.
  bool settle(const NodeTable& nodes) {
    if (!front_.empty() && (heap_.empty() || front_.back() < heap_.front()) &&
        !nodes.closed(front_.back().node())) {
      return true;
    }
    return settle_slowly(nodes);
  }

  // These need a successful settle() since the last change.
  const Rank& top() const { return front_.back(); }
  void pop() { front_.pop_back(); }

 private:
  static constexpr Cost kBuckets = 2048;

  void push_elsewhere(Rank rank, bool near);
  bool settle_slowly(const NodeTable& nodes);
  bool load_next_bucket(const NodeTable& nodes);
  void take_from_heap();

  std::vector<Rank> front_;  // sorted, best last; all are better than any in the ring
  std::vector<Rank> heap_;
  std::vector<std::vector<Rank>> ring_;
  std::array<std::uint64_t, kBuckets / 64> filled_{};
  Cost front_bucket_ = 0;
  int shift_ = 0;
};

}  // namespace pathscope
