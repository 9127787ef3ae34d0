// How large a search grew.
#pragma once

#include <algorithm>

#include "base/memory/zeroed_array.hpp"
#include "events/observer.hpp"

namespace pathscope {

struct Footprint {
  std::size_t nodes = 0;  // reached, in all lanes
  std::size_t largest_open = 0;

  // The least memory that the search needs: 12 bytes for a node's g and parent, and 16 for an entry
  // of the open list.
  std::size_t bytes() const { return 12 * nodes + 16 * largest_open; }
};

// Measures a search without recording it.
class FootprintObserver final : public Observer {
 public:
  explicit FootprintObserver(NodeId nodes = 0) : states_(std::size_t{nodes} * kLanes) {}

  Footprint footprint;

  void change(const Event& event) override {
    const std::size_t index = std::size_t{event.node} * kLanes + event.lane;
    states_.grow_to(index + 1);
    footprint.nodes += states_[index] == State::Unseen;
    open_ -= states_[index] == State::Open;
    states_[index] = leaves_open(event.kind) ? State::Open : State::Seen;
    open_ += leaves_open(event.kind);
    footprint.largest_open = std::max(footprint.largest_open, open_);
  }
  void end_step() override {}

 private:
  enum class State : std::uint8_t { Unseen, Open, Seen };

  ZeroedArray<State> states_;
  std::size_t open_ = 0;
};

}  // namespace pathscope
