#include "events/cursor.hpp"

#include <bit>

namespace pathscope {

Cursor::Cursor(const Log& log) : log_(&log), latest_(log.node_count), open_(log.size() / 64 + 1) {}

void Cursor::follow(const Log& longer) {
  log_ = &longer;
  latest_.grow_to(longer.node_count);
  open_.resize(longer.size() / 64 + 1);
}

void Cursor::seek(EventId position) {
  position = std::min(position, log_->size());
  for (EventId id = position_ + 1; id <= position; ++id) {
    const Log::Record& record = log_->record(id);
    latest_.at(record.lane, record.node) = id;
    mark(record.previous(), false);
    mark(id, record.is_open());
  }
  for (EventId id = position_; id > position; --id) {
    const Log::Record& record = log_->record(id);
    const EventId previous = record.previous();
    latest_.at(record.lane, record.node) = previous;
    mark(id, false);
    if (previous != kNoEvent) mark(previous, log_->record(previous).is_open());
  }
  position_ = position;
}

std::vector<EventId> Cursor::history(Lane lane, NodeId node) const {
  std::vector<EventId> events;
  for (EventId id = latest(lane, node); id != kNoEvent; id = log_->record(id).previous())
    events.push_back(id);
  std::ranges::reverse(events);
  return events;
}

std::vector<NodeId> Cursor::path_to(Lane lane, NodeId node) const {
  std::vector<NodeId> nodes;
  // In a trace or a restarted search, the parents may form a cycle.
  while (nodes.size() < position_ && node != kNoNode && latest(lane, node) != kNoEvent) {
    nodes.push_back(node);
    node = log_->record(latest(lane, node)).parent;
  }
  std::ranges::reverse(nodes);
  return nodes;
}

std::vector<EventId> Cursor::open_events() const {
  std::vector<EventId> events;
  for (EventId word = 0; word <= position_ / 64; ++word) {
    for (std::uint64_t bits = open_[word]; bits != 0; bits &= bits - 1) {
      events.push_back(word * 64 + std::countr_zero(bits));
    }
  }
  return events;
}

}  // namespace pathscope
