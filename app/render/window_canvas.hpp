// A canvas on the Dear ImGui window that is being built.
#pragma once

#include "render/fonts.hpp"
#include "render/textures.hpp"

namespace pathscope {

class WindowCanvas final : public Canvas {
 public:
  WindowCanvas(const Fonts& fonts, Textures& textures) : fonts_(fonts), textures_(textures) {}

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
  const Fonts& fonts_;
  Textures& textures_;
  std::vector<ImVec2> points_;
};

}  // namespace pathscope
