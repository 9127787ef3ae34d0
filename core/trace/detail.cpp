#include "trace/detail.hpp"

namespace pathscope {

void Detail::change(const Event& event) {
  ++applied_;
  if (wants_notes()) note(event);
}

void Detail::note(const Event& event) {
  moments_.push_back({event, applied_});
}

void Detail::end_step() {
  if (wants_notes()) step_starts_.push_back(moments_.size());
  want_notes(++next_step_ >= first_step_);
}

std::span<const Moment> Detail::moments(int step) const {
  if (!covers(step)) return {};
  const std::size_t first = step_starts_[step - first_step_];
  return std::span(moments_).subspan(first, step_starts_[step - first_step_ + 1] - first);
}

}  // namespace pathscope
