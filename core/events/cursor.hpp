// The state of a recorded search after any number of its changes. Moving by one change, either
// way, is a few stores.
#pragma once

#include <vector>

#include "events/log.hpp"

namespace pathscope {

class Cursor {
 public:
  // The log must outlive the cursor.
  explicit Cursor(const Log& log);

  // Continues in the same log, or in a later copy of it, after the log has grown.
  void follow(const Log& longer);

  const Log& log() const { return *log_; }
  EventId position() const { return position_; }
  void seek(EventId position);

  EventId latest(Lane lane, NodeId node) const {
    return node < latest_.size() ? latest_.at(lane, node) : kNoEvent;
  }

  // A node's changes so far, oldest first.
  std::vector<EventId> history(Lane lane, NodeId node) const;

  // The path from the lane's root to `node`, following the parents at the cursor's position.
  std::vector<NodeId> path_to(Lane lane, NodeId node) const;

  // The latest changes of the nodes that are open, oldest first.
  std::vector<EventId> open_events() const;

 private:
  void mark(EventId id, bool open) {
    std::uint64_t& word = open_[id / 64];
    word = (word & ~(std::uint64_t{1} << id % 64)) | std::uint64_t{open} << id % 64;
  }

  const Log* log_;
  NodeIndex latest_;
  std::vector<std::uint64_t> open_;  // bit e is set if event e is an open node's latest change
  EventId position_ = 0;
};

}  // namespace pathscope
