// The present step on a timeline, and how it advances with the clock.
#pragma once

#include <optional>

namespace pathscope {

class Playback {
 public:
  static constexpr double kSlowest = 1;
  static constexpr double kInstant = 1e6;

  double speed = 30;  // steps a second

  int step() const { return step_; }
  // With the share of the next step that has passed.
  double smooth_step() const { return step_ + fraction_; }
  int last() const { return last_; }
  bool playing() const { return playing_; }
  bool at_end() const { return step_ == last_ && !grows_; }

  // A playback that was at the end stays at the end, so that an edit shows its result at once.
  // While the run `grows`, its last step is not its end.
  void set_last(int last, bool grows = false);

  void seek(int step);
  void pause() {
    playing_ = false;
    fraction_ = 0;
  }
  void play_or_pause() { playing_ ? pause() : play(); }
  // Like seek(), but it may stop between two steps.
  void seek_between(double step);

  // Stays at this step when the run next grows.
  void leave_end() { follows_end_ = false; }

  // At the end, it starts again from step 0.
  void play();

  // Plays from step 0 of a run that is not known yet.
  void restart();

  // Pauses at a step of a run that is not known yet, or at its end if it is shorter.
  void await(int step);
  int intended_step() const { return follows_end_ ? 1 << 30 : awaited_.value_or(step_); }
  bool awaits() const { return awaited_.has_value(); }

  // After each restart(), sets `speed` so that the run plays in about 10 seconds. It stops doing so
  // once the run's length is known, or the user picks a speed.
  void suit_speed(double slowest);

  void advance(double seconds);

 private:
  int step_ = 0;
  int last_ = 0;
  double fraction_ = 0;
  bool playing_ = false;
  bool grows_ = false;
  bool wants_speed_ = false;
  std::optional<double> suited_speed_;
  bool follows_end_ = false;
  std::optional<int> awaited_;
};

}  // namespace pathscope
