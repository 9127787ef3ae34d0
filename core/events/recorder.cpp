#include "events/recorder.hpp"

namespace pathscope {

void Recorder::end_step() {
  if (log_.is_cut) return;
  // Adding up the bytes for every step would slow the recording down.
  constexpr int kStepsUnchecked = 16;
  if (log_.last_step() % kStepsUnchecked == 0 && log_.bytes() >= budget_) return run_out();
  log_.end_step();
}

void Recorder::make_room(NodeId node) {
  log_.node_count = node + 1;
  latest_.grow_to(log_.node_count);
}

void Recorder::run_out() {
  log_.is_cut = true;
  log_.drop_unfinished_step();
}

void Recorder::check(NodeId from, NodeId to, bool clear, int cells_tested) {
  if (!log_.is_cut) log_.append(Check{from, to, clear}, cells_tested);
}

}  // namespace pathscope
