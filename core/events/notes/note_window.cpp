#include "events/notes/note_window.hpp"

namespace pathscope {

void NoteWindow::change(const Event& event) {
  ++applied_;
  if (wants_notes()) note(event);
}

void NoteWindow::note(const Event& event) {
  sub_steps_.push_back({event, applied_});
}

void NoteWindow::end_step() {
  if (wants_notes()) step_starts_.push_back(sub_steps_.size());
  want_notes(++next_step_ >= first_step_);
}

std::span<const SubStep> NoteWindow::sub_steps(int step) const {
  if (!covers(step)) return {};
  const std::size_t first = step_starts_[step - first_step_];
  return std::span(sub_steps_).subspan(first, step_starts_[step - first_step_ + 1] - first);
}

}  // namespace pathscope
