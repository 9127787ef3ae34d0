#include "trace/recorder.hpp"

namespace pathscope {

void Recorder::change(const Event& event) {
  footprint_.add(event);
  if (ran_out_) return;
  if (log_.last_step() >= 0 && (log_.bytes() >= budget_ || !Log::can_hold(event))) {
    ran_out_ = true;
    log_.drop_unfinished_step();
    return;
  }
  EventId& latest = latest_.at(event.lane, event.node);
  latest = log_.append(event, latest);
}

void Recorder::end_step() {
  if (!ran_out_) log_.end_step();
}

void Recorder::check(NodeId from, NodeId to, bool clear, int cells_tested) {
  if (!ran_out_) log_.append(Check{from, to, clear}, cells_tested);
}

}  // namespace pathscope
