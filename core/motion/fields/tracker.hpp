// A Kalman filter for something that moves at a nearly constant velocity, seen once a step.
#pragma once

#include "base/cell.hpp"

namespace pathscope {

class Tracker {
 public:
  // `noise` is the standard deviation of a sighting along each axis.
  Tracker(Point first_seen, double noise)
      : position_(first_seen), noise_(noise * noise), pp_(noise_) {}

  void see(Point seen);

  Point velocity() const { return velocity_; }
  Point position(double steps_ahead = 0) const { return position_ + velocity_ * steps_ahead; }

  // The standard deviation of position(steps_ahead) along each axis.
  double spread(double steps_ahead = 0) const;

  friend bool operator==(const Tracker&, const Tracker&) = default;

 private:
  Point position_ = {0, 0};
  Point velocity_ = {0, 0};
  double noise_ = 0;

  // The covariance of position and velocity, which is the same for both axes.
  double pp_ = 0;
  double pv_ = 0;
  double vv_ = 0.25;
};

}  // namespace pathscope
