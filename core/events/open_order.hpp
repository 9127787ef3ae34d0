#pragma once

#include "base/ordering.hpp"
#include "events/cursor.hpp"
#include "events/open_list_info.hpp"

namespace pathscope {

// The latest change of each open node of one lane, in the order in which the search takes them.
// Only the first `sorted` entries are sure to be right; the rest give the list its true length.
constexpr std::ptrdiff_t kMostInOrder = 5000;
std::vector<EventId> open_in_order(const Cursor& cursor, const OpenListInfo& list,
                                   const Ordering& ordering, Lane lane,
                                   std::ptrdiff_t sorted = kMostInOrder);

// Whether open_in_order() gives the true order. An `own_order` replays the search from its start,
// which is too slow far into a long run. The nodes are then listed oldest first.
inline bool knows_order(const Cursor& cursor, const OpenListInfo& list) {
  return list.own_order == nullptr || cursor.position() < 2'000'000;
}

Rank rank_of(const Log& log, const Ordering& ordering, EventId id);

// The size of the open list at evenly spaced steps, including the first step and the last.
std::vector<float> open_sizes(const Log& log, int samples);

// Like open_sizes(), for a log that is still growing. Each call reads only the new steps.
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
