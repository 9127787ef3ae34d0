// A canvas in memory, drawn by Cairo. It needs no display.
#pragma once

#include <memory>
#include <set>
#include <string>

#include "draw/canvas.hpp"

namespace pathscope {

class PixelCanvas final : public Canvas {
 public:
  PixelCanvas(int width, int height);
  ~PixelCanvas() override;

  // A copy of the picture, with every pixel opaque.
  Raster raster() const;

  // The letters that no font has, which were drawn as boxes.
  const std::set<char32_t>& missing_letters() const { return missing_letters_; }

  void fill(const Box& box, Colour colour, float rounding = 0) override;
  void polygon(std::span<const Vec> convex, Colour colour) override;
  void polyline(std::span<const Vec> points, Colour colour, float width,
                bool closed = false) override;
  void disc(Vec middle, float radius, Colour colour) override;
  void ring(Vec middle, float radius, Colour colour, float width) override;
  void image(const Raster& raster, const Box& box, bool smooth) override;
  void text(Vec top_left, std::string_view text, const Type& type) override;
  float text_width(std::string_view text, const Type& type) override;
  void push_clip(const Box& box) override;
  void pop_clip() override;

 private:
  struct Cairo;
  std::unique_ptr<Cairo> cairo_;
  std::set<char32_t> missing_letters_;
};

// The text without invalid UTF-8 and control characters, which neither Cairo nor XML accepts.
std::string printable(std::string_view text);

std::string to_png(const Raster& raster);

}  // namespace pathscope
