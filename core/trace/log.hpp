// The changes of one search, grouped in steps. Step 0 opens the start; step k ends with the work
// of the k-th expansion.
#pragma once

#include <memory>
#include <vector>

#include "trace/event.hpp"
#include "trace/node_index.hpp"

namespace pathscope {

// Where nodes lie.
struct Places {
  int width = 1;
  int height = 1;

  NodeId cell_count() const { return static_cast<NodeId>(width * height); }
  NodeId node_count() const { return cell_count(); }
  NodeId node(Cell cell) const { return static_cast<NodeId>(cell.y * width + cell.x); }
  Cell cell(NodeId node) const {
    return {static_cast<int>(node) % width, static_cast<int>(node) / width};
  }
  Point point(NodeId node) const { return centre(cell(node)); }
};

class Log {
 public:
  // One change in 24 bytes, with a link to the same node's previous change.
  struct Record {
    std::uint64_t node : kNodeBits;
    std::uint64_t parent : kNodeBits;
    std::uint64_t kind : 8;
    std::uint64_t lane : 2;
    std::uint64_t g : 50;
    std::uint64_t previous_high : 14;
    std::uint64_t h : 48;
    std::uint64_t previous_low : 16;

    EventId previous() const {
      return static_cast<EventId>(previous_high) << 16 | static_cast<EventId>(previous_low);
    }
    bool is_open() const { return leaves_open(static_cast<Kind>(kind)); }
  };

  explicit Log(Places places = {}) : places_(places) {}

  const Places& places() const { return places_; }

  EventId size() const { return size_; }
  const Record& record(EventId id) const { return chunks_[(id - 1) / kChunk][(id - 1) % kChunk]; }
  Event event(EventId id) const;

  int last_step() const { return static_cast<int>(step_ends_.size()) - 1; }
  // The number of events up to and including a step; 0 before step 0.
  EventId end_of(int step) const { return step < 0 ? 0 : step_ends_[step]; }
  int step_of(EventId id) const;

  bool has_lane(Lane lane) const { return (lanes_ >> lane & 1) != 0; }
  std::size_t bytes() const { return size_ * sizeof(Record) + step_ends_.size() * sizeof(EventId); }

  static bool can_hold(const Event& event) { return event.g >> 50 == 0 && event.h >> 48 == 0; }
  EventId append(const Event& event, EventId previous);
  void end_step() { step_ends_.push_back(size_); }
  void drop_unfinished_step() { size_ = end_of(last_step()); }

 private:
  // Chunks spare a large log the copy, and the doubled memory, of a growing vector.
  static constexpr EventId kChunk = 1 << 14;

  Places places_;
  std::vector<std::unique_ptr<Record[]>> chunks_;
  std::vector<EventId> step_ends_;
  EventId size_ = 0;
  unsigned lanes_ = 0;
};

}  // namespace pathscope
