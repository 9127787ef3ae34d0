// Works the real window with the mouse and the keys, through SDL's event queue, off screen.
#pragma once

#include <SDL_keyboard.h>

#include "shell/window.hpp"
#include "support/check.hpp"

namespace pathscope {

class Driver {
 public:
  explicit Driver(const std::string& file);
  explicit Driver(const Scene& scene);

  Model model;
  bool uses_finger = false;  // in place of the mouse
  Probe probe;

  const Scene& scene() const { return model.scene(); }
  Window& window() { return *window_; }
  Display& display() { return window_->display(); }

  // Draws frames until all events are taken and all work is done. No time passes.
  void settle();
  void pass(double seconds);

  // As "Ctrl+Shift+Z".
  void key(const std::string& shortcut, int times = 1);
  // A key of any layout: where it lies, and what is printed on it.
  void key(SDL_Scancode place, SDL_Keycode printed, int modifiers = 0);
  void type(const std::string& text);
  // Resizes the window.
  void resize(Vec size);
  // Shows the panel or the sheet of settings.
  void open_settings();
  // Through the rail and its card.
  void take_tool(Tool tool);
  // Drags the panel at `pixel` upward with a finger, until the control is well in sight.
  void swipe_to(const std::string& name, Vec pixel);
  // A stroke that a second finger turns into a pinch.
  void begin_pinch(Vec from, Vec to);

  void hover(Vec pixel);
  void hover(const std::string& name) { hover(place(name).middle()); }
  void click(Vec pixel, int button = 0);
  void click(const std::string& name) { click(place(name).middle()); }
  void click_without_settling(const std::string& name);
  void choose(const std::string& menu, const std::string& entry);

  // All of the motion arrives within one frame, as it does when the window is slow.
  void drag(const std::vector<Vec>& pixels, int button = 0);
  // Drags a slider to this share of its width.
  void slide(const std::string& name, float share);
  void wheel(Vec pixel, int notches);
  void drop(const std::string& file);

  Colour colour_at(Vec pixel);
  Box place(const std::string& name) const;
  Vec at(double x, double y, int pane = 0) const {
    return probe.viewports.at(pane).to_screen(Point(x, y));
  }

 private:
  void start(Loaded loaded, const std::string& source);

  std::optional<Window> window_;
};

}  // namespace pathscope
