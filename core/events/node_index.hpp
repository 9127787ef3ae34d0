#pragma once

#include <array>

#include "base/memory/zeroed_array.hpp"
#include "events/event.hpp"

namespace pathscope {

// A position in a log. Events count from 1, so that untouched memory means "none".
using EventId = std::uint32_t;
constexpr EventId kNoEvent = 0;

// The latest event of every node in every lane.
class NodeIndex {
 public:
  explicit NodeIndex(NodeId nodes) {
    for (auto& lane : lanes_) lane = ZeroedArray<EventId>(nodes);
  }

  std::size_t size() const { return lanes_[0].size(); }
  void grow_to(NodeId nodes) {
    for (auto& lane : lanes_) lane.grow_to(nodes);
  }

  EventId& at(Lane lane, NodeId node) { return lanes_[lane][node]; }
  EventId at(Lane lane, NodeId node) const { return lanes_[lane][node]; }

 private:
  std::array<ZeroedArray<EventId>, kLanes> lanes_;
};

}  // namespace pathscope
