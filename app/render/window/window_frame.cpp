#include "render/window/window_frame.hpp"

#include <string_view>
#include <utility>

#include <SDL.h>
#include <glm/common.hpp>

namespace pathscope {
namespace {

ScreenArea inside_of(SDL_Window* window) {
  ScreenArea inside;
  SDL_GetWindowPosition(window, &inside.corner.x, &inside.corner.y);
  SDL_GetWindowSize(window, &inside.size.x, &inside.size.y);
  return inside;
}

bool is_maximised(SDL_Window* window) {
  return (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0;
}

}  // namespace

ScreenArea fitted_on_screen(ScreenArea inside, const WindowBorders& borders,
                            const ScreenArea& screen) {
  const glm::ivec2 first = screen.corner + borders.top_left;
  const glm::ivec2 room = screen.size - borders.top_left - borders.bottom_right;
  inside.size = glm::min(inside.size, room);
  inside.corner = glm::clamp(inside.corner, first, first + room - inside.size);
  return inside;
}

ScreenArea usable_area(int display) {
  SDL_Rect bounds = {0, 0, 16384, 16384};
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen")
    SDL_GetDisplayUsableBounds(display, &bounds);
  return {{bounds.x, bounds.y}, {bounds.w, bounds.h}};
}

void WindowFrame::follow(SDL_Window* window) {
  if (borders_ || full_screen_) return;
  WindowBorders borders;
  SDL_GetWindowBordersSize(window, &borders.top_left.y, &borders.top_left.x,
                           &borders.bottom_right.y, &borders.bottom_right.x);
  if (borders == WindowBorders()) return;
  borders_ = borders;
  if (!is_maximised(window)) place(window, inside_of(window));
}

void WindowFrame::resize(SDL_Window* window, glm::ivec2 size) const {
  const ScreenArea screen = usable_area(SDL_GetWindowDisplayIndex(window));
  place(window, {screen.corner + (screen.size - size) / 2, size});
}

void WindowFrame::place(SDL_Window* window, const ScreenArea& wanted) const {
  const ScreenArea fitting = fitted_on_screen(wanted, borders_.value_or(WindowBorders()),
                                              usable_area(SDL_GetWindowDisplayIndex(window)));
  if (fitting == inside_of(window)) return;
  SDL_SetWindowSize(window, fitting.size.x, fitting.size.y);
  SDL_SetWindowPosition(window, fitting.corner.x, fitting.corner.y);
}

void WindowFrame::set_full_screen(SDL_Window* window, bool wanted) {
  if (std::exchange(full_screen_, wanted) == wanted) return;
  if (wanted) was_maximised_ = is_maximised(window);
  SDL_SetWindowFullscreen(window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  // SDL forgets this while the window fills the screen.
  if (!wanted && was_maximised_) SDL_MaximizeWindow(window);
}

}  // namespace pathscope
