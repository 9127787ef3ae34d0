// One plan on the scene: its run, kept up to date, and a place in that run.
#pragma once

#include "analysis/replay.hpp"
#include "draw/cell_image.hpp"
#include "state/derived.hpp"
#include "state/overlay_slot.hpp"

namespace pathscope {

class Pane {
 public:
  Pane();

  // True when another run has taken the place of the last.
  bool follow(const Scene& scene, double patience);

  // Null before the first run, and after an error.
  Replay* replay() { return replay_ ? &*replay_ : nullptr; }
  const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
  const Run* run() const { return runs_.result().get(); }
  const std::shared_ptr<const Run>& shared_run() const { return runs_.result(); }
  const std::string& error() const { return runs_.error(); }

  // Whether the run on show is that of the present scene.
  bool current() const { return runs_.current(); }
  bool cancelled() const { return runs_.cancelled(); }
  void retry() { runs_.reset(); }
  Busy& job() { return runs_.job(); }
  bool unsettled() {
    return job().busy() || detail_.busy() || lines_owed_ != 0 || overlay_.job().busy() ||
           !image_.finished();
  }

  void seek(int step);

  // The move may have to wait for the fine detail of its step.
  void move_line(int direction, bool to_sight_check) {
    lines_owed_ += direction;
    seeks_check_ = to_sight_check;
  }

  // Makes the moves that are owed, and fetches detail for them or, if `for_drawing`, for this step.
  void follow_detail(bool for_drawing, double patience);

  // `eye` is where the layer of all that is in sight looks from; by default, the current node.
  void follow_overlay(OverlayOrder order, std::optional<Cell> eye, SightDevice* device,
                      double patience);

  // None unless the heuristic uses them.
  std::vector<Cell> landmarks(const Plan& plan) const;

  void paint(const Easel& easel, const Scene& scene, const Plan& plan,
             std::span<const Cell> breakpoints);

 private:
  const Grid& believed();

  Derived<Scene, std::shared_ptr<const Run>> runs_;
  std::optional<Replay> replay_;
  std::uint64_t serial_ = 0;
  Job<std::shared_ptr<const Detail>> detail_;
  int lines_owed_ = 0;
  bool seeks_check_ = false;
  OverlaySlot overlay_;
  CellImage image_;
  Grid believed_;
  std::pair<std::uint64_t, std::ptrdiff_t> believed_for_ = {
      0, 0};  // the run, and how much had been learned
};

}  // namespace pathscope
