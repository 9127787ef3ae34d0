#pragma once

#include "base/ordering.hpp"
#include "trace/cursor.hpp"

namespace pathscope {

// The open nodes of one lane, as their latest changes, in the order in which the search looks at
// them.
std::vector<EventId> open_in_order(const Cursor& cursor, const Ordering& ordering, Lane lane);

Rank rank_of(const Log& log, const Ordering& ordering, EventId id);

// How many nodes were open after evenly spaced steps, the first and the last among them.
std::vector<float> open_sizes(const Log& log, int samples);

}  // namespace pathscope
