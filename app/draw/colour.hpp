#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace pathscope {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

inline Colour faded(Colour colour, double opacity) {
  colour.a = static_cast<std::uint8_t>(colour.a * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

inline Colour mix(Colour from, Colour to, double share) {
  const int weight = static_cast<int>(std::clamp(share, 0.0, 1.0) * 256);
  const auto between = [weight](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * weight / 256);
  };
  return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b),
          between(from.a, to.a)};
}

// Alpha-blends `top` over the opaque colour `bottom`.
inline Colour over(Colour bottom, Colour top) {
  return mix(bottom, {top.r, top.g, top.b, 255}, top.a / 255.0);
}

// The colour at `share`, from 0 to 1, of a gradient with evenly spaced stops.
inline Colour along(std::span<const Colour> stops, double share) {
  const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const auto first = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mix(stops[first], stops[first + 1], place - static_cast<double>(first));
}

}  // namespace pathscope
