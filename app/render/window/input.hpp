// What the user did since the last frame. It is taken from SDL's events, so that a fast drag keeps
// all its points and a quick click is never lost, however slow the frames are.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "draw/canvas.hpp"

union SDL_Event;

namespace pathscope {

struct Input {
  // These last from frame to frame.
  Vec mouse = {-1e6F, -1e6F};
  std::array<bool, 3> buttons = {};  // left, right, middle
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
  bool is_touch = false;  // the pointer was last moved by a finger
  std::string composing;  // the unfinished text of an input method (IME)

  // These are for one frame.
  std::vector<Vec> trail;  // where the mouse went, before any button changed
  Vec wheel = {0, 0};
  Vec slide = {0, 0};  // how far two fingers have moved, in pixels
  float pinch = 1;     // the factor by which the fingers have spread
  bool has_two_fingers = false;
  std::vector<std::string> shortcuts;  // such as "Ctrl+Shift+Z"
  std::string dropped_file;
  bool close_wanted = false;

  void begin_frame();

  // Records an event. Returns false when a frame should be drawn before more events are taken, so
  // that a press and its release never fall in one frame.
  bool take(const SDL_Event& event);

  bool pressed(std::string_view shortcut) const { return contains(shortcuts, shortcut); }

 private:
  bool take_key(const SDL_Event& event);
  void take_text(std::string_view text);

  bool last_key_was_shifted_ = false;
};

}  // namespace pathscope
