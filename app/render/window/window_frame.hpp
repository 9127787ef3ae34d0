// Where the system's window lies: on the screen with its title bar, or filling the screen.
#pragma once

#include <optional>

#include <glm/vec2.hpp>

struct SDL_Window;

namespace pathscope {

struct ScreenArea {
  glm::ivec2 corner = {0, 0};
  glm::ivec2 size = {0, 0};

  friend bool operator==(const ScreenArea&, const ScreenArea&) = default;
};

// What the window manager draws round the window's inside.
struct WindowBorders {
  glm::ivec2 top_left = {0, 0};
  glm::ivec2 bottom_right = {0, 0};

  friend bool operator==(const WindowBorders&, const WindowBorders&) = default;
};

// The inside of a window, shrunk and moved no more than it takes to fit `screen` with its borders.
ScreenArea fitted_on_screen(ScreenArea inside, const WindowBorders& borders,
                            const ScreenArea& screen);

// The part of a display that panels and docks leave free.
ScreenArea usable_area(int display);

class WindowFrame {
 public:
  // Call it every frame: the borders are only known some time after the window has opened.
  void follow(SDL_Window* window);

  void resize(SDL_Window* window, glm::ivec2 size) const;
  void set_full_screen(SDL_Window* window, bool wanted);

 private:
  void place(SDL_Window* window, const ScreenArea& wanted) const;

  std::optional<WindowBorders> borders_;
  bool full_screen_ = false;
  bool was_maximised_ = false;  // before it filled the screen
};

}  // namespace pathscope
