// A canvas that writes SVG. Cells become shapes, and text stays text.
#pragma once

#include "render/figures/pixel_canvas.hpp"

namespace pathscope {

class SvgCanvas final : public Canvas {
 public:
  explicit SvgCanvas(Vec size);

  std::string document() const { return svg_ + "</svg>\n"; }

  void fill(const Box& box, Colour colour, float rounding = 0) override;
  void polygon(std::span<const Vec> convex, Colour colour) override;
  void polyline(std::span<const Vec> points, Colour colour, float width,
                bool closed = false) override;
  void disc(Vec middle, float radius, Colour colour) override;
  void ring(Vec middle, float radius, Colour colour, float width) override;
  void image(const Raster& raster, const Box& box, bool smooth) override;
  void text(Vec top_left, std::string_view text, const Type& type) override;
  float text_width(std::string_view text, const Type& type) override {
    return measure_.text_width(text, type);
  }
  void push_clip(const Box& box) override;
  void pop_clip() override { svg_ += "</g>\n"; }

 private:
  std::string svg_;
  PixelCanvas measure_{1, 1};
  int clips_ = 0;
  std::size_t path_end_ = 0;
};

// Escapes text for use between the tags of SVG or HTML. It does not escape quotes.
std::string xml_text(std::string_view text);

}  // namespace pathscope
