#pragma once

// A priority queue that gives out ranks in exact order, and is quickest when keys rise slowly, as
// they do with a consistent heuristic.
//
// Entries wait unsorted in a ring of narrow buckets. Only the bucket at the front is sorted, when
// its turn comes. Whatever fits neither goes to a binary heap. An improved node is simply added
// again, and its old entry is dropped once the node is closed.

#include <array>
#include <memory>
#include <vector>

#include "base/ordering.hpp"
#include "search/engine/node_table.hpp"

namespace pathscope {

class OpenList {
 public:
  // `stride` is by how much a key usually rises along an edge, and sets the width of a bucket.
  void reset(Cost stride);
  void warm_up();

  void push(Rank rank) {
    const Cost place = rank.key >> shift_;
    if (place == front_place_) {
      if (!(rank < top()) || front_.end == front_.limit) [[unlikely]]
        return push_slowly(rank.key, rank.order);
      *front_.end++ = rank;
      return;
    }
    const std::size_t slot = static_cast<std::size_t>(place) % kBuckets;
    Bucket& bucket = ring_[slot];
    if (static_cast<std::uint64_t>(place - front_place_) >= kBuckets || bucket.end == bucket.limit)
        [[unlikely]]
      return push_slowly(rank.key, rank.order);
    *bucket.end++ = rank;
    filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
  }

  // Brings the best entry of a node that is not closed to the top. False if there is none.
  bool settle(const NodeTable& nodes) {
    for (;; pop()) {
      while (front_.empty() && load_next_bucket(nodes)) {
      }
      if (!heap_.empty() && heap_.front() < top()) [[unlikely]]
        take_from_heap();
      if (front_.empty()) return false;
      if (!nodes.closed(top().node())) [[likely]]
        return true;
    }
  }

  // top() and pop() need a successful settle() since the last change.
  const Rank& top() const { return front_.end[-1]; }
  void pop() { --front_.end; }

 private:
  static constexpr std::size_t kBuckets = 256;

  // A sentinel that is worse than any rank stands before `begin`, which saves tests for emptiness.
  struct Bucket {
    Rank* begin = nullptr;
    Rank* end = nullptr;
    Rank* limit = nullptr;
    std::unique_ptr<Rank[]> storage;

    bool empty() const { return begin == end; }
    void grow();
    void make_room(std::ptrdiff_t entries) {
      while (limit - begin < entries) [[unlikely]]
        grow();
    }
    void append(Rank rank) {
      if (end == limit) grow();
      *end++ = rank;
    }
  };

  // Kept out of the searches' tight loops.
  [[gnu::noinline]] void push_slowly(Cost key, std::uint64_t order);
  [[gnu::noinline]] bool load_next_bucket(const NodeTable& nodes);
  [[gnu::noinline]] void take_from_heap();
  void sort_into_front(Bucket& bucket, const NodeTable& nodes);

  Bucket front_;  // sorted, best last; all are better than any in the ring
  Cost front_place_ = 0;
  int shift_ = 0;
  std::vector<Rank> heap_;
  std::array<std::uint64_t, kBuckets / 64> filled_{};
  std::array<Bucket, kBuckets> ring_;
};

}  // namespace pathscope
