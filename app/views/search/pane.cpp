#include "views/search/pane.hpp"

#include <utility>

#include "views/common/large_map_budget.hpp"

namespace pathscope {

Pane::Pane(Executor& executor, std::shared_ptr<KnownReferences> known)
    : runs_(executor, recording_work(expected_step_, std::move(known)), OnFailure::OwnerShows),
      notes_(executor, OnFailure::Mention) {}

Pane::~Pane() {
  retry();
}

bool Pane::follow(const RunRequest& request) {
  runs_.follow(request, job_kind_for(request.scene.world()));
  return take_replay();
}

bool Pane::take_replay() {
  const auto& [replay, latest] = runs_.result();
  const bool is_another = replay != replay_;
  if (is_another) replace_replay(replay);
  if (latest == shared_run()) return is_another;
  extend_replay(latest);
  return is_another || latest->is_finished;
}

void Pane::extend_replay(std::shared_ptr<const Run> longer) {
  seeking_ |=
      wanted_step_ > replay_->last_step() && lines_owed_ == 0 && replay_->sub_step() == nullptr;
  auto old = shared_run();
  replay_->follow(std::move(longer));
  if (is_huge(old->scene.world())) free_elsewhere(job().executor(), std::move(old));
}

void Pane::replace_replay(std::shared_ptr<Replay> replay) {
  notes_.cancel();
  notes_failed_ = false;
  lines_owed_ = 0;
  seeking_ = false;
  if (auto old = std::exchange(replay_, std::move(replay));
      old && is_huge(old->run().scene.world()))
    free_elsewhere(job().executor(), std::move(old));
  ++serial_;
}

void Pane::seek(int step) {
  lines_owed_ = 0;
  wanted_step_ = step;
  seeking_ = replay_ != nullptr;
  go_on_seeking(0);
}

void Pane::go_on_seeking(double seconds) {
  constexpr int kStride = 40'000;
  for (const Stopwatch stopwatch; seeking_;) {
    const int wanted = std::min(wanted_step_, replay_->last_step());
    replay_->seek(std::clamp(wanted, replay_->step() - kStride, replay_->step() + kStride));
    seeking_ = replay_->step() != wanted;
    if (stopwatch.seconds() >= seconds) return;
  }
}

void Pane::follow_notes(bool for_drawing) {
  while (replay_ && !seeking_) {
    if (auto notes = notes_.take()) replay_->use_notes(*notes);
    std::optional<int> needed;
    while (lines_owed_ != 0 && !needed) {
      const SubStep* before = replay_->sub_step();
      needed = replay_->move_line(sign(lines_owed_));
      const SubStep* now = replay_->sub_step();
      if (!needed && (!seeks_check_ || now == before || is_sight_check(now->event.kind)))
        lines_owed_ -= sign(lines_owed_);
    }
    const bool draws_notes =
        for_drawing &&
        (run()->algorithm().draws_notes || (run()->outcome.sight_checks > 0 && !replay_->at_end()));
    if (!needed && draws_notes && !replay_->notes().covers(replay_->step()))
      needed = replay_->step();
    notes_failed_ |= notes_.take_failure().has_value();
    if (notes_failed_) lines_owed_ = 0;
    if (!needed || notes_.busy() || notes_failed_) return;
    notes_.start([run = shared_run(), step = *needed](
                     Progress& progress) { return notes_around(*run, step, &progress); },
                 job_kind_for(run()->scene.world()));
    // One fetch a frame is all that the frame waits for.
    if (auto notes = notes_.take()) replay_->use_notes(*notes);
    if (lines_owed_ == 0 || notes_.busy()) return;
  }
}

}  // namespace pathscope
