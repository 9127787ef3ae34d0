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

  // Goes on in the same log, or a later copy of it, after it has grown.
  void follow(const Log& longer);

  const Log& log() const { return *log_; }
  EventId position() const { return position_; }
  void seek(EventId position);

  EventId latest(Lane lane, NodeId node) const {
    return node < latest_.size() ? latest_.at(lane, node) : kNoEvent;
  }

  // A node's changes so far, oldest first.
  std::vector<EventId> history(Lane lane, NodeId node) const;

  // From the lane's first node to `node`, by the present parents.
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
  std::vector<std::uint64_t> open_;  // a bit for each event that is an open node's latest
  EventId position_ = 0;
};

}  // namespace pathscope
