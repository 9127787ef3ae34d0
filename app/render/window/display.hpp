// The system's window, its OpenGL context and Dear ImGui, from start to finish.
#pragma once

#include "render/window/input.hpp"
#include "render/window/window_frame.hpp"
#include "render/window_canvas.hpp"

struct SDL_Window;

namespace pathscope {

class Display {
 public:
  // Throws InputError where there is no display or no OpenGL 3.2.
  Display(int width, int height);
  Display(const Display&) = delete;
  ~Display();

  const Input& input() const { return input_; }
  Fonts& fonts() { return fonts_; }
  Canvas& canvas() { return canvas_; }

  // Whether an event is waiting, or comes within `seconds`.
  static bool wait_for_event(double seconds);

  void begin_frame(float scale);
  void end_frame(Colour background);

  // If false, frames are laid out but not rendered, which speeds up tests on software OpenGL.
  bool fills_pixels = true;
  // If false, the window keeps its size while presenting, so that tests can try any screen.
  bool may_fill_screen = true;

  Vec size() const;
  void resize(Vec size);
  void set_full_screen(bool wanted);

  // The interface scale that suits the display.
  float natural_scale() const;

  void set_title(const std::string& title);
  std::string title() const;

 private:
  void fill_pixels(Colour background);
  void open_window(int width, int height);
  void close_window();
  void take_events();
  void serve_input_method();

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  WindowFrame frame_;
  Input input_;
  std::optional<Vec> caret_;
  float scale_ = 1;
  Fonts fonts_;
  Textures textures_;
  WindowCanvas canvas_{fonts_, textures_};
};

}  // namespace pathscope
