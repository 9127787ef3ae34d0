#include "search/engine/open_list.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace pathscope {
namespace {

constexpr auto kWorse = [](const Rank& a, const Rank& b) { return b < a; };
constexpr Rank kWorstRank = {Cost{1} << 62, 0};

// One step of insertion sort, into the entries before `place`. The bucket's sentinel stops it.
void sink(Rank* place, Rank rank) {
  for (; place[-1] < rank; --place) *place = place[-1];
  *place = rank;
}

}  // namespace

void OpenList::Bucket::grow() {
  const std::ptrdiff_t room = 2 * (limit - begin) + 7;
  auto larger = std::make_unique_for_overwrite<Rank[]>(room + 1);
  larger[0] = kWorstRank;
  end = std::copy(begin, end, &larger[1]);
  begin = &larger[1];
  limit = begin + room;
  storage = std::move(larger);
}

void OpenList::reset(Cost stride) {
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1) {
      Bucket& bucket = ring_[word * 64 + std::countr_zero(filled_[word])];
      bucket.end = bucket.begin;
    }
  }
  heap_.clear();
  shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(stride))) - 5;
  // The first entry lands in the heap, and taking it from there moves the ring to its key.
  front_place_ = -Cost{kBuckets};
  front_.make_room(1);
  front_.end = front_.begin;
}

void OpenList::warm_up() {
  for (Bucket& bucket : ring_) bucket.make_room(20);
}

void OpenList::push_slowly(Cost key, std::uint64_t order) {
  const Rank rank = {key, order};
  const Cost ahead = (key >> shift_) - front_place_;
  // Most entries for the front belong within a few places of its end.
  constexpr std::ptrdiff_t kReach = 8;
  if (ahead > 0 && ahead < Cost{kBuckets}) {
    ring_[static_cast<std::size_t>(key >> shift_) % kBuckets].grow();
    push(rank);
  } else if (ahead <= 0 && (front_.end - front_.begin <= kReach || rank < front_.end[-kReach])) {
    front_.append(rank);
    sink(front_.end - 1, rank);
  } else {
    heap_.push_back(rank);
    std::ranges::push_heap(heap_, kWorse);
  }
}

void OpenList::take_from_heap() {
  // An empty front means an empty ring, which is then free to move.
  if (front_.empty()) front_place_ = heap_.front().key >> shift_;
  front_.append(heap_.front());
  std::ranges::pop_heap(heap_, kWorse);
  heap_.pop_back();
}

void OpenList::sort_into_front(Bucket& bucket, const NodeTable& nodes) {
  constexpr std::ptrdiff_t kFew = 64;
  Rank* const begin = bucket.begin;
  Rank* const end = std::exchange(bucket.end, begin);
  front_.make_room(end - begin);
  if (end - begin > kFew) {
    front_.end = std::remove_copy_if(begin, end, front_.begin,
                                     [&](const Rank& rank) { return nodes.closed(rank.node()); });
    return std::sort(front_.begin, front_.end, kWorse);
  }
  // All nodes are looked up before anything is moved, so that they are fetched side by side.
  std::uint64_t open = 0;
  for (const Rank* entry = end; entry-- != begin;) open = 2 * open + !nodes.closed(entry->node());
  Rank* kept = front_.begin;
  for (; open != 0; open &= open - 1) sink(kept++, begin[std::countr_zero(open)]);
  front_.end = kept;
}

bool OpenList::load_next_bucket(const NodeTable& nodes) {
  for (std::size_t ahead = 1; ahead < kBuckets;) {
    const std::size_t first = (static_cast<std::size_t>(front_place_) + ahead) % kBuckets;
    const std::uint64_t bits = filled_[first / 64] >> first % 64;
    if (bits == 0) {
      ahead += 64 - first % 64;
      continue;
    }
    filled_[first / 64] ^= (bits & ~(bits - 1)) << first % 64;
    front_place_ += static_cast<Cost>(ahead) + std::countr_zero(bits);
    sort_into_front(ring_[first + std::countr_zero(bits)], nodes);
    return true;
  }
  return false;
}

}  // namespace pathscope
