#include "trace/footprint.hpp"

#include <algorithm>

namespace pathscope {

Footprint footprint_of(const Log& log) {
  Footprint footprint;
  std::size_t open = 0;
  for (EventId id = 1; id <= log.size(); ++id) {
    const Log::Record& record = log.record(id);
    const auto kind = static_cast<Kind>(record.kind);
    const bool is_new = record.previous() == kNoEvent;
    open += record.is_open() && (is_new || kind == Kind::Reopened);
    open -= kind == Kind::Expanded && !is_new && open > 0;
    footprint.nodes += is_new;
    footprint.reopenings += kind == Kind::Reopened;
    footprint.largest_open = std::max(footprint.largest_open, open);
    footprint.highest_g = std::max<Cost>(footprint.highest_g, record.g);
  }
  return footprint;
}

}  // namespace pathscope
