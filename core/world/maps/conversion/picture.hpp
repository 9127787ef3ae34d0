// The pixels of a picture, as they look on white.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pathscope {

using Rgb = std::array<std::uint8_t, 3>;

struct Picture {
  // A multiple of 255, so that 8-bit greys keep their exact share of it.
  static constexpr int kWhite = 255 * 256;

  int width = 0;
  int height = 0;
  std::vector<std::uint16_t> greys = {};  // in reading order
  // For a pixel that is not opaque, the luma that it had before it was laid on white. Empty if all
  // are opaque.
  std::vector<std::optional<std::uint8_t>> see_through = {};
  std::vector<Rgb> colours = {};  // empty if all are grey, and black for one that is
  std::vector<std::string> notes = {};

  // Black. Throws InputError for a size beyond the limits of a map.
  static Picture of_size(std::int64_t width, std::int64_t height);

  Rgb colour(std::size_t pixel) const;
  bool is_opaque(std::size_t pixel) const { return see_through.empty() || !see_through[pixel]; }
  // 0.299 red + 0.587 green + 0.114 blue, rounded down, whatever the opacity.
  int luma(std::size_t pixel) const;

  // Its grey is the mean of the three.
  void set(std::size_t pixel, Rgb colour);
  // Leaves the grey to a reader that knows it more exactly.
  void set_colour(std::size_t pixel, Rgb colour);
  void set_opacity(std::size_t pixel, double opacity);
};

// With no side above `most`. Each pixel is the mean of a few, so that thin lines do not vanish.
Picture reduced(const Picture& picture, int most);

}  // namespace pathscope
