#pragma once

#include "base/memory/memory_limits.hpp"
#include "events/log.hpp"
#include "events/observer.hpp"

namespace pathscope {

constexpr std::size_t kDefaultLogBudget = 2 * kHistoryBudget;

// Writes a search's changes to a log. At the memory budget it keeps the complete steps so far and
// ignores later events, so the search still finishes.
class Recorder final : public Observer {
 public:
  // Annotations can cost more than the search itself, so they can be left out.
  explicit Recorder(Log& log, std::size_t budget = kDefaultLogBudget, bool annotates = true)
      : log_(log), latest_(log.node_count), budget_(budget), annotates_(annotates) {}

  void change(const Event& event) override {
    log_.highest_g = std::max(log_.highest_g, event.g);
    log_.reopenings += event.kind == EventKind::Reopened;
    if (log_.is_cut) return;
    if (event.node >= log_.node_count) [[unlikely]]
      make_room(event.node);
    EventId& latest = latest_.at(event.lane, event.node);
    latest = log_.append(event, latest);
    if (log_.size() == Log::kMostEvents) [[unlikely]]
      run_out();
  }
  void check(NodeId from, NodeId to, bool clear, int cells_tested) override;
  void end_step() override;
  Annotations* annotations() override {
    return log_.is_cut || !annotates_ ? nullptr : &log_.annotations;
  }

 private:
  void make_room(NodeId node);
  void run_out();

  Log& log_;
  NodeIndex latest_;
  std::size_t budget_;
  bool annotates_;
};

}  // namespace pathscope
