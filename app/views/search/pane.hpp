// One plan on the scene: its run, kept up to date, and a place in that run.
#pragma once

#include "draw/maps/cell_image.hpp"
#include "views/search/maps/overlays/overlay_slot.hpp"
#include "views/search/run_feed.hpp"

namespace pathscope {

class Pane {
 public:
  Pane(Executor& executor, std::shared_ptr<KnownReferences> known);
  Pane(const Pane&) = delete;
  ~Pane();

  // True when another run has taken the place of the last, or the growing one has ended.
  bool follow(const RunOrder& order);

  // Null before the first run, and after an error.
  Replay* replay() { return replay_.get(); }
  const Replay* replay() const { return replay_.get(); }
  const Run* run() const { return replay_ ? &replay_->run() : nullptr; }
  std::shared_ptr<const Run> shared_run() const {
    return replay_ ? replay_->shared_run() : nullptr;
  }
  // For all that needs the whole run: null while it grows.
  std::shared_ptr<const Run> finished_run() const {
    return run() != nullptr && run()->is_finished ? shared_run() : nullptr;
  }
  bool is_growing() const { return run() != nullptr && !run()->is_finished && !cancelled(); }
  const std::string& error() const { return runs_.error(); }

  // Whether the run on show is that of the present scene.
  bool current() const { return runs_.current(); }
  bool cancelled() const { return runs_.cancelled(); }
  // What it has is of an earlier scene, and nothing newer is on its way.
  bool is_abandoned() const { return cancelled() && !current(); }
  void retry() {
    runs_.reset();
    take_replay();
  }
  Busy& job() { return runs_.job(); }
  bool unsettled() {
    return job().busy() || seeking_ || notes_.busy() || lines_owed_ != 0 || overlay_.job().busy() ||
           !image_.finished();
  }

  // A long way takes several frames.
  void seek(int step);
  void go_on_seeking(double seconds);
  bool seeking() const { return seeking_; }

  // Where the next run is to be opened, which its own job then does.
  void expect(int step) { *expected_step_ = step; }

  // The move may have to wait for the fine detail of its step.
  void move_line(int direction, bool to_sight_check) {
    lines_owed_ += direction;
    seeks_check_ = to_sight_check;
  }

  // Makes the moves that are owed, and fetches detail for them or, if `for_drawing`, for this step.
  void follow_notes(bool for_drawing);

  // `eye` is where the layer of all that is in sight looks from; by default, the current node.
  void follow_overlay(OverlayOrder order, std::optional<Cell> eye, SightDevice* device);

  // None unless the heuristic uses them.
  std::vector<Cell> landmarks(const SearchSettings& plan) const;

  // The map as this pane's search sees it at the present step.
  const Grid& shown_cells(const Scene& scene);
  void paint(const PaintContext& context, const Scene& scene, const SearchSettings& plan,
             std::span<const NodeKey> breakpoints, bool playing);

 private:
  const Grid& believed();

  bool take_replay();
  void replace_replay(std::shared_ptr<Replay> replay);
  void extend_replay(std::shared_ptr<const Run> longer);
  CellStates cell_states() const;

  std::shared_ptr<std::atomic<int>> expected_step_ = std::make_shared<std::atomic<int>>(0);
  RunFeed runs_;
  std::shared_ptr<Replay> replay_;
  int wanted_step_ = 0;
  bool seeking_ = false;
  std::uint64_t serial_ = 0;
  Job<std::shared_ptr<const NoteWindow>> notes_;
  bool notes_failed_ = false;  // they are not asked for again until the next run
  int lines_owed_ = 0;
  bool seeks_check_ = false;
  OverlaySlot overlay_;
  CellImage image_;
  Grid believed_;
  std::pair<std::uint64_t, std::ptrdiff_t> believed_for_ = {
      0, 0};  // the run, and how much had been learned
};

}  // namespace pathscope
