#include "search/open_list.hpp"

#include <algorithm>
#include <bit>

namespace pathscope {
namespace {

constexpr auto kWorse = [](const Rank& a, const Rank& b) { return b < a; };

}  // namespace

void OpenList::reset(Cost step_cost) {
  ring_.resize(kBuckets);
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1) {
      ring_[word * 64 + std::countr_zero(filled_[word])].clear();
    }
  }
  front_.clear();
  heap_.clear();
  shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(step_cost))) - 8;
  // The first entry lands in the heap, and taking it from there moves the ring to its key.
  front_bucket_ = -kBuckets;
}

void OpenList::push_elsewhere(Rank rank, bool near) {
  // Most entries for the front belong within a few places of its end.
  constexpr std::size_t kReach = 8;
  if (near && (front_.size() <= kReach || rank < front_[front_.size() - kReach])) {
    front_.push_back(rank);
    std::size_t place = front_.size() - 1;
    for (; place > 0 && front_[place - 1] < rank; --place) front_[place] = front_[place - 1];
    front_[place] = rank;
    return;
  }
  heap_.push_back(rank);
  std::ranges::push_heap(heap_, kWorse);
}

bool OpenList::settle_slowly(const NodeTable& nodes) {
  for (;; front_.pop_back()) {
    while (front_.empty() && load_next_bucket(nodes)) {
    }
    if (!heap_.empty() && (front_.empty() || heap_.front() < front_.back())) take_from_heap();
    if (front_.empty()) return false;
    if (!nodes.closed(front_.back().node())) return true;
  }
}

void OpenList::take_from_heap() {
  // An empty front means an empty ring, which is then free to move.
  if (front_.empty()) front_bucket_ = heap_.front().key >> shift_;
  front_.push_back(heap_.front());
  std::ranges::pop_heap(heap_, kWorse);
  heap_.pop_back();
}

bool OpenList::load_next_bucket(const NodeTable& nodes) {
  for (Cost ahead = 1; ahead < kBuckets;) {
    const std::size_t first = static_cast<std::size_t>(front_bucket_ + ahead) % kBuckets;
    const std::uint64_t bits = filled_[first / 64] >> first % 64;
    if (bits == 0) {
      ahead += static_cast<Cost>(64 - first % 64);
      continue;
    }
    const std::size_t slot = first + std::countr_zero(bits);
    front_bucket_ += ahead + std::countr_zero(bits);
    filled_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
    front_.swap(ring_[slot]);
    std::size_t kept = 0;
    for (const Rank rank : front_) {
      front_[kept] = rank;
      kept += !nodes.closed(rank.node());
    }
    front_.resize(kept);
    std::ranges::sort(front_, kWorse);
    return true;
  }
  return false;
}

}  // namespace pathscope
