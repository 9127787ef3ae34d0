// The changes of one search, grouped in steps. Step 0 opens the start; step k ends with the work
// of the k-th expansion. A copy is cheap, and can be read on another thread while the log grows.
#pragma once

#include <ranges>

#include "base/memory/shared_list.hpp"
#include "events/event.hpp"
#include "events/node_index.hpp"
#include "events/node_positions.hpp"
#include "events/notes/annotations.hpp"

namespace pathscope {

// One test of a line of sight.
struct Check {
  NodeId from;
  NodeId to;
  bool clear;
};

class Log {
 public:
  // One change in 20 bytes, with a link to the same node's previous change. Costs that do not fit
  // are kept apart, and `g` is then their index.
#pragma pack(push, 4)
  struct Record {
    std::uint64_t node : kNodeBits;
    std::uint64_t parent : kNodeBits;
    std::uint64_t kind : 3;
    std::uint64_t assumed : 1;
    std::uint64_t lane : 1;
    std::uint64_t is_wide : 1;
    std::uint64_t h_high : 4;
    std::uint64_t g : 39;
    std::uint64_t link : 25;
    std::uint32_t h_low;

    EventId previous() const { return static_cast<EventId>(link); }
    bool is_expansion() const { return static_cast<EventKind>(kind) == EventKind::Expanded; }
    bool is_open() const { return leaves_open(static_cast<EventKind>(kind)); }
  };

#pragma pack(pop)
  static_assert(static_cast<int>(EventKind::Retired) < 8, "a record has three bits for its kind");

  static constexpr EventId kMostEvents = (1U << 25) - 1;

  explicit Log(NodePositions positions = {})
      : node_count(positions.node_count()), positions_(std::move(positions)) {}

  Annotations annotations;
  NodeId node_count;  // above every node's number; it grows if the search makes new nodes
  Cost highest_g = 0;
  std::size_t reopenings = 0;
  bool is_cut = false;  // recording stopped at the memory budget, before the search ended

  const NodePositions& positions() const { return positions_; }
  // For a search that makes new nodes, whose names are known only afterwards.
  void set_names(NodeNames names) { positions_.names = std::move(names); }

  EventId size() const { return static_cast<EventId>(records_.size()); }
  const Record& record(EventId id) const { return records_[id - 1]; }
  Event event(EventId id) const;

  // By how much a change makes the open set grow: 1, 0 or -1.
  int opens(EventId id) const {
    const EventId previous = record(id).previous();
    return record(id).is_open() - (previous != kNoEvent && record(previous).is_open());
  }

  int last_step() const { return static_cast<int>(step_ends_.size()) - 1; }
  // The number of events up to and including a step; 0 before step 0.
  EventId end_of(int step) const { return step < 0 ? 0 : step_ends_[step]; }
  auto events_of(int step) const {
    return std::views::iota(end_of(step - 1) + 1, end_of(step) + 1);
  }
  int step_of(EventId id) const;
  int expansions_until(int step) const;

  // Every sight check is kept, for the counters and the heat map.
  struct CheckCount {
    std::size_t checks = 0;
    std::uint64_t cells = 0;
  };
  const SharedList<Check>& checks() const { return checks_; }
  CheckCount checks_until(int step) const;

  bool has_lane(Lane lane) const { return (lanes_ >> lane & 1) != 0; }
  std::size_t bytes() const {
    return size() * sizeof(Record) + step_ends_.size() * sizeof(EventId) +
           checks_.size() * sizeof(Check) + check_counts_.size() * sizeof(CheckCount) +
           (against_.size() + 2 * wide_.size()) * sizeof(Cost);
  }

  EventId append(const Event& event, EventId previous) {
    const auto g = static_cast<std::uint64_t>(event.g);
    const auto h = static_cast<std::uint64_t>(event.h);
    const bool is_wide = (g >> 39 | h >> 36) != 0;
    records_.push_back({.node = event.node,
                        .parent = event.parent,
                        .kind = static_cast<std::uint64_t>(event.kind),
                        .assumed = event.assumed,
                        .lane = event.lane,
                        .is_wide = is_wide,
                        .h_high = h >> 32,
                        .g = is_wide ? wide_.size() : g,
                        .link = previous,
                        .h_low = static_cast<std::uint32_t>(h)});
    if (is_wide || event.against != 0) [[unlikely]]
      keep_apart(event, is_wide);
    lanes_ |= 1U << event.lane;
    step_expanded_ |= event.kind == EventKind::Expanded;
    return size();
  }
  void append(const Check& check, int cells_tested);
  void end_step();
  void drop_unfinished_step() { records_.shorten(end_of(last_step())); }

 private:
  void keep_apart(const Event& event, bool is_wide);

  NodePositions positions_;
  SharedList<Record> records_;
  SharedList<std::array<Cost, 2>> wide_;  // g and h
  SharedList<EventId> step_ends_;
  SharedList<Check> checks_;
  SharedList<CheckCount> check_counts_;  // for each step from that of the first check on
  std::uint64_t cells_tested_ = 0;
  SharedList<Cost> against_;    // Event::against by change, up to the last that is not 0
  SharedList<int> idle_steps_;  // the steps without an expansion
  bool step_expanded_ = false;
  unsigned lanes_ = 0;
};

}  // namespace pathscope
