#include "world/maps/conversion/picture.hpp"

#include <algorithm>
#include <cmath>

#include "world/maps/grid.hpp"

namespace pathscope {

Picture Picture::of_size(std::int64_t width, std::int64_t height) {
  check_map_size(width, height);
  return {static_cast<int>(width), static_cast<int>(height),
          std::vector<std::uint16_t>(width * height)};
}

Rgb Picture::colour(std::size_t pixel) const {
  if (!colours.empty() && colours[pixel] != Rgb{}) return colours[pixel];
  const auto grey = static_cast<std::uint8_t>(greys[pixel] / 256);
  return {grey, grey, grey};
}

int Picture::luma(std::size_t pixel) const {
  if (!is_opaque(pixel)) return *see_through[pixel];
  const auto [red, green, blue] = colour(pixel);
  return (299 * red + 587 * green + 114 * blue) / 1000;
}

void Picture::set(std::size_t pixel, Rgb colour) {
  greys[pixel] = static_cast<std::uint16_t>((colour[0] + colour[1] + colour[2]) * 256 / 3);
  set_colour(pixel, colour);
}

void Picture::set_colour(std::size_t pixel, Rgb colour) {
  if (colour[0] == colour[1] && colour[1] == colour[2]) return;
  colours.resize(greys.size());
  colours[pixel] = colour;
}

void Picture::set_opacity(std::size_t pixel, double opacity) {
  if (opacity == 1) return;
  see_through.resize(greys.size());
  see_through[pixel] = static_cast<std::uint8_t>(luma(pixel));
  greys[pixel] =
      static_cast<std::uint16_t>(std::lround(kWhite - (kWhite - greys[pixel]) * opacity));
  if (colours.empty() || colours[pixel] == Rgb{}) return;
  for (std::uint8_t& channel : colours[pixel])
    channel = static_cast<std::uint8_t>(255 - (255 - channel) * opacity);
}

Picture reduced(const Picture& picture, int most) {
  const int stride = (std::max(picture.width, picture.height) + most - 1) / most;
  const int samples = std::min(stride, 3);
  Picture small = Picture::of_size((picture.width + stride - 1) / stride,
                                   (picture.height + stride - 1) / stride);
  for (int pixel = 0; pixel < small.width * small.height; ++pixel) {
    std::array<int, 3> sums = {};
    for (int sample = 0; sample < samples * samples; ++sample) {
      const int x = pixel % small.width * stride + sample % samples * stride / samples;
      const int y = pixel / small.width * stride + sample / samples * stride / samples;
      const Rgb colour = picture.colour(std::min(y, picture.height - 1) * picture.width +
                                        std::min(x, picture.width - 1));
      for (int channel = 0; channel < 3; ++channel) sums[channel] += colour[channel];
    }
    const auto mean = [&](int channel) {
      return static_cast<std::uint8_t>(sums[channel] / (samples * samples));
    };
    small.set(pixel, {mean(0), mean(1), mean(2)});
  }
  return small;
}

}  // namespace pathscope
