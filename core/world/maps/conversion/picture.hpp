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
  // A multiple of 255, so that an 8-bit grey g is stored exactly, as 256 g.
  static constexpr int kWhite = 255 * 256;

  int width = 0;
  int height = 0;
  std::vector<std::uint16_t> greys = {};  // in reading order
  // For a pixel that is not opaque, the luma that it had before it was laid on white. Empty if all
  // are opaque.
  std::vector<std::optional<std::uint8_t>> see_through = {};
  std::vector<Rgb> colours = {};  // empty if all pixels are grey; black for a grey pixel
  std::vector<std::string> notes = {};

  // A black picture. Throws InputError for a size beyond the limits of a map.
  static Picture of_size(std::int64_t width, std::int64_t height);

  Rgb colour(std::size_t pixel) const;
  bool is_opaque(std::size_t pixel) const { return see_through.empty() || !see_through[pixel]; }
  // 0.299 red + 0.587 green + 0.114 blue, rounded down, whatever the opacity.
  int luma(std::size_t pixel) const;

  // Sets the pixel's colour, and its grey to the mean of red, green and blue.
  void set(std::size_t pixel, Rgb colour);
  // Sets only the colour, for a reader that knows the grey more exactly.
  void set_colour(std::size_t pixel, Rgb colour);
  void set_opacity(std::size_t pixel, double opacity);
};

// A copy with no side longer than `most`. Pixels are averaged, so that thin lines do not vanish.
Picture reduced(const Picture& picture, int most);

}  // namespace pathscope
