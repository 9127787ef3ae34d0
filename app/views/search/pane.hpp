// One pane of the search view: the run of its settings, kept up to date, and a step in that run.
#pragma once

#include "views/search/run_feed.hpp"

namespace pathscope {

class Pane {
 public:
  Pane(Executor& executor, std::shared_ptr<KnownReferences> known);
  Pane(const Pane&) = delete;
  ~Pane();

  // True when another run has taken the place of the last, or the growing one has ended.
  bool follow(const RunRequest& request);

  // Null before the first run, and after an error.
  Replay* replay() { return replay_.get(); }
  const Replay* replay() const { return replay_.get(); }
  const Run* run() const { return replay_ ? &replay_->run() : nullptr; }
  std::shared_ptr<const Run> shared_run() const {
    return replay_ ? replay_->shared_run() : nullptr;
  }
  // The run once it is finished, and null until then.
  std::shared_ptr<const Run> finished_run() const {
    return run() != nullptr && run()->is_finished ? shared_run() : nullptr;
  }
  bool is_growing() const { return run() != nullptr && !run()->is_finished && !cancelled(); }
  const std::string& error() const { return runs_.error(); }

  // Whether the run on show is that of the present scene.
  bool current() const { return runs_.current(); }
  bool cancelled() const { return runs_.cancelled(); }
  // The replay, or null if it is of an earlier scene and the newer run was cancelled. While a newer
  // run is on its way, it is of an earlier scene, which may hold another world.
  const Replay* shown_replay() const { return cancelled() && !current() ? nullptr : replay(); }
  void retry() {
    runs_.reset();
    take_replay();
  }
  // A number that changes whenever another run replaces the last.
  std::uint64_t serial() const { return serial_; }
  JobStatus& job() { return runs_.job(); }
  bool unsettled() { return job().busy() || seeking_ || notes_.busy() || lines_owed_ != 0; }

  // A distant step takes several frames to reach: call go_on_seeking() while seeking() is true.
  void seek(int step);
  void go_on_seeking(double seconds);
  bool seeking() const { return seeking_; }

  // The step at which the next run's replay is to start. The recording job seeks to it.
  void expect(int step) { *expected_step_ = step; }

  // Queues a move by one line of pseudocode, which may have to wait for the notes of its step.
  void move_line(int direction, bool to_sight_check) {
    lines_owed_ += direction;
    seeks_check_ = to_sight_check;
  }

  // Makes the queued moves, and fetches the notes that they need or, if `for_drawing`, this step's.
  void follow_notes(bool for_drawing);

 private:
  bool take_replay();
  void replace_replay(std::shared_ptr<Replay> replay);
  void extend_replay(std::shared_ptr<const Run> longer);

  std::shared_ptr<std::atomic<int>> expected_step_ = std::make_shared<std::atomic<int>>(0);
  RunFeed runs_;
  std::shared_ptr<Replay> replay_;
  int wanted_step_ = 0;
  bool seeking_ = false;
  std::uint64_t serial_ = 0;
  Job<std::shared_ptr<const NoteWindow>> notes_;
  bool notes_failed_ = false;  // then notes are not fetched again until the next run
  int lines_owed_ = 0;
  bool seeks_check_ = false;
};

}  // namespace pathscope
