#include "render/window/window_icon.hpp"

#include <SDL.h>

#include "render/figures/pixel_canvas.hpp"

namespace pathscope {

void set_window_icon(SDL_Window* window) {
  constexpr int kSide = 64;
  PixelCanvas canvas(kSide, kSide);
  canvas.fill({{0, 0}, {kSide, kSide}}, rgb(0xdcedfa));
  canvas.fill({{0, 0}, {26, 14}}, rgb(0xffcb52));
  canvas.fill({{0, 0}, {14, 26}}, rgb(0xffcb52));
  canvas.fill({{26, 26}, {38, kSide}}, rgb(0x343c4b));
  canvas.polyline(std::array<Vec, 6>{{{14, 49}, {14, 30}, {26, 17}, {38, 17}, {50, 30}, {50, 47}}},
                  rgb(0xd9480f), 5);
  canvas.disc({14, 49}, 7.5F, rgb(0x00855f));
  canvas.polygon(std::array<Vec, 4>{{{50, 39.5}, {59, 48.5}, {50, 57.5}, {41, 48.5}}},
                 rgb(0xb0307f));
  // The canvas has no opacity, so the outline is drawn apart, in white on black.
  PixelCanvas outline(kSide, kSide);
  outline.fill({{2, 2}, {62, 62}}, rgb(0xffffff), 12);
  Raster icon = canvas.raster();
  const Raster mask = outline.raster();
  for (std::size_t pixel = 0; pixel < icon.pixels.size(); ++pixel)
    icon.pixels[pixel].a = mask.pixels[pixel].r;
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), kSide, kSide, 32,
                                                            4 * kSide, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

}  // namespace pathscope
