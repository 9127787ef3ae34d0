#pragma once

#include "base/ordering.hpp"
#include "events/cursor.hpp"
#include "events/open_list_info.hpp"

namespace pathscope {

// The open nodes of one lane, as their latest changes, in the order in which the search looks at
// them. Beyond the first `sorted`, the list only has the right length.
constexpr std::ptrdiff_t kMostInOrder = 5000;
std::vector<EventId> open_in_order(const Cursor& cursor, const OpenListInfo& list,
                                   const Ordering& ordering, Lane lane,
                                   std::ptrdiff_t sorted = kMostInOrder);

// An algorithm's own order is replayed from the beginning, which is given up far into a long run.
// The nodes then come oldest first.
inline bool knows_order(const Cursor& cursor, const OpenListInfo& list) {
  return list.own_order == nullptr || cursor.position() < 2'000'000;
}

Rank rank_of(const Log& log, const Ordering& ordering, EventId id);

// How many nodes were open after evenly spaced steps, the first and the last among them.
std::vector<float> open_sizes(const Log& log, int samples);

// The same for a log that grows, at the cost of its new steps alone.
class GrowingOpenSizes {
 public:
  // The last sample is of the step last_step(), which is near the log's end.
  const std::vector<float>& follow(const Log& log);
  int last_step() const { return (static_cast<int>(sizes_.size()) - 1) * stride_; }

 private:
  std::vector<float> sizes_;
  int stride_ = 1;
  int open_ = 0;
  EventId counted_ = 0;
};

}  // namespace pathscope
