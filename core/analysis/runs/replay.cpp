#include "analysis/runs/replay.hpp"

#include "analysis/maps/prepared_query.hpp"
#include "motion/crowds/behaviours.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {

Replay::Replay(std::shared_ptr<const Run> run)
    : run_(std::move(run)), notes_(run_->first_notes), cursor_(run_->log) {
  seek(0);
}

void Replay::follow(std::shared_ptr<const Run> longer) {
  cursor_.follow(longer->log);
  run_ = std::move(longer);
}

std::span<const SubStep> Replay::sub_steps() const {
  const auto all = notes_->sub_steps(step_);
  return sub_step_ ? all.first(*sub_step_ + 1) : all;
}

EventId Replay::expansion() const {
  for (EventId id = run_->log.end_of(step_ - 1) + 1; id <= cursor_.position(); ++id) {
    if (run_->log.record(id).is_expansion()) return id;
  }
  return kNoEvent;
}

void Replay::seek(int step) {
  step_ = std::clamp(step, 0, last_step());
  sub_step_.reset();
  cursor_.seek(run_->log.end_of(step_));
  if (run_->first_notes->covers(step_) && !notes_->covers(step_)) notes_ = run_->first_notes;
}

std::optional<int> Replay::move_line(int direction) {
  int step = step_;
  int sub_step = sub_step_.value_or(count_sub_steps(step) - 1) + direction;
  if (direction < 0 && !notes_->covers(step)) return step;
  if (sub_step < 0 && direction < 0) --step;
  if (sub_step >= count_sub_steps(step_)) ++step;
  if (step < 0 || step > last_step()) return std::nullopt;
  if (!notes_->covers(step)) return step;
  if (step != step_) sub_step = direction > 0 ? 0 : count_sub_steps(step) - 1;
  step_ = step;
  sub_step_ = sub_step;
  cursor_.seek(notes_->sub_steps(step)[sub_step].applied);
  return std::nullopt;
}

void Replay::use_notes(std::shared_ptr<const NoteWindow> notes) {
  notes_ = std::move(notes);
  if (!notes_->covers(step_)) seek(step_);
}

void Replay::look_back(EventId position, const std::function<void(const Cursor&)>& look) {
  const EventId now = cursor_.position();
  cursor_.seek(position);
  look(cursor_);
  cursor_.seek(now);
}

Log::CheckCount Replay::checks() const {
  if (!is_mid_step()) return run_->log.checks_until(step_);
  Log::CheckCount count = run_->log.checks_until(step_ - 1);

  for (const SubStep& sub_step : sub_steps()) {
    if (!is_sight_check(sub_step.event.kind)) continue;
    const GridGraph& graph = prepared_map(*run_).graph();
    ++count.checks;
    count.cells +=
        cells_tested(graph, graph.cell(sub_step.event.parent), graph.cell(sub_step.event.node));
  }
  return count;
}

}  // namespace pathscope
