#include "views/common/playback.hpp"

#include <algorithm>
#include <cmath>

namespace pathscope {

void Playback::set_last(int last, bool grows) {
  // The step is not given up just because a new run has not come so far yet.
  if (grows && step_ > last && !awaited_) awaited_ = step_;
  grows_ = grows;
  last_ = last;
  step_ = follows_end_ ? last : std::min(awaited_.value_or(step_), last);
}

void Playback::seek(int step) {
  step_ = std::clamp(step, 0, last_);
  awaited_.reset();
  fraction_ = 0;
  follows_end_ = step_ == last_;
}

void Playback::seek_between(double step) {
  seek(static_cast<int>(step));
  fraction_ = step_ < last_ ? step - step_ : 0;
}

void Playback::play() {
  if (at_end()) step_ = 0;
  awaited_.reset();
  playing_ = true;
  follows_end_ = false;
}

void Playback::restart() {
  step_ = last_ = 0;
  wants_speed_ = true;
  suited_speed_.reset();
  play();
}

void Playback::await(int step) {
  playing_ = follows_end_ = false;
  awaited_ = step;
}

void Playback::suit_speed(double slowest) {
  constexpr double kPleasantSeconds = 10;
  if (wants_speed_ && suited_speed_.value_or(speed) == speed)
    suited_speed_ = speed = std::clamp(std::round(last_ / kPleasantSeconds), slowest, kInstant / 2);
  wants_speed_ &= grows_;
}

void Playback::advance(double seconds) {
  if (!playing_ || (grows_ && awaited_ > last_)) return;
  const double reached =
      speed >= kInstant ? last_ : std::min<double>(last_, step_ + fraction_ + seconds * speed);
  seek(static_cast<int>(reached));
  fraction_ = reached - step_;
  follows_end_ = at_end();
  playing_ = !at_end();
}

}  // namespace pathscope
