// A position in a recorded run: the end of a step, or one line of pseudocode within it.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

class Replay {
 public:
  explicit Replay(std::shared_ptr<const Run> run);

  // Switches to a run that continues this one's log, and keeps the position.
  void follow(std::shared_ptr<const Run> longer);

  const Run& run() const { return *run_; }
  const std::shared_ptr<const Run>& shared_run() const { return run_; }
  const Cursor& cursor() const { return cursor_; }
  const NoteWindow& notes() const { return *notes_; }

  int step() const { return step_; }
  int last_step() const { return run_->log.last_step(); }
  bool at_end() const {
    return run_->is_finished && step_ == last_step() &&
           (!sub_step_ || *sub_step_ + 1 == count_sub_steps(step_));
  }

  // The steps after the search itself are those of smoothing or of the funnel.
  bool in_post_process() const { return static_cast<std::uint64_t>(step_) > run_->search_steps(); }
  bool is_smoothing() const { return in_post_process() && !run_->outcome.unsmoothed.empty(); }

  // The sight checks made so far.
  Log::CheckCount checks() const;

  // The current line's sub-step. Null unless the replay goes line by line.
  const SubStep* sub_step() const {
    return sub_step_ ? &notes_->sub_steps(step_)[*sub_step_] : nullptr;
  }
  int lines_left() const { return sub_step_ ? count_sub_steps(step_) - 1 - *sub_step_ : 0; }
  bool is_mid_step() const { return lines_left() > 0; }

  // The sub-steps of this step so far. Empty if the notes do not cover the step.
  std::span<const SubStep> sub_steps() const;

  // The event that expanded this step's node, or kNoEvent if that has not happened yet.
  EventId expansion() const;

  void seek(int step);

  // Moves one line forward (+1) or back (-1). If the notes do not cover the step that this needs,
  // it stays and returns that step: see notes_around() and use_notes().
  std::optional<int> move_line(int direction);

  void use_notes(std::shared_ptr<const NoteWindow> notes);

  // Calls `look` with the cursor as it stood after `position` changes.
  void look_back(EventId position, const std::function<void(const Cursor&)>& look);

 private:
  int count_sub_steps(int step) const { return static_cast<int>(notes_->sub_steps(step).size()); }

  std::shared_ptr<const Run> run_;
  std::shared_ptr<const NoteWindow> notes_;
  Cursor cursor_;
  int step_ = 0;
  std::optional<int> sub_step_;
};

}  // namespace pathscope
