// Seeded random numbers (SplitMix64). The standard distributions differ between libraries, so a
// seed would not give the same map everywhere.
#pragma once

#include <cstdint>
#include <numbers>

#include "base/cell.hpp"

namespace pathscope {

class Random {
 public:
  Random() = default;
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  int between(int first, int last) { return first + below(last - first + 1); }
  double real() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double real(double low, double high) { return low + (high - low) * real(); }
  bool chance(double share) { return real() < share; }

  // A random unit vector.
  Point direction() {
    const double angle = real(0, 2 * std::numbers::pi);
    return unit_at(angle);
  }

  // Two independent standard normal numbers, after Box and Muller.
  Point normal_pair() {
    const double length = std::sqrt(-2 * std::log(1 - real()));
    return direction() * length;
  }

  friend bool operator==(const Random&, const Random&) = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace pathscope
