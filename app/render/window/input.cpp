#include "render/window/input.hpp"

#include <SDL.h>

#include "platform/web_page.hpp"

namespace pathscope {
namespace {

std::string shortcut_name(const Input& input, SDL_Keycode key) {
  std::string name = key == SDLK_KP_ENTER   ? "Return"
                     : key == SDLK_KP_PLUS  ? "+"
                     : key == SDLK_KP_MINUS ? "-"
                                            : SDL_GetKeyName(key);
  std::erase(name, ' ');
  // On many keyboards punctuation needs Shift, and on some the digits do.
  const bool punctuation = name.size() == 1 && SDL_isalpha(name[0]) == 0;
  return std::string(input.ctrl ? "Ctrl+" : "") + (input.alt ? "Alt+" : "") +
         (input.shift && !punctuation ? "Shift+" : "") + name;
}

}  // namespace

void Input::begin_frame() {
  trail.clear();
  wheel = slide = {0, 0};
  pinch = 1;
  has_two_fingers = false;
  last_key_was_shifted_ = false;
  shortcuts.clear();
  dropped_file.clear();
  close_wanted = false;
}

bool Input::take_key(const SDL_Event& event) {
  const SDL_Keysym& key = event.key.keysym;
  ctrl = (key.mod & KMOD_CTRL) != 0;
  shift = (key.mod & KMOD_SHIFT) != 0;
  alt = (key.mod & KMOD_LALT) != 0;
  // Keys with Super belong to the desktop.
  const bool counts = event.type == SDL_KEYDOWN && (key.mod & KMOD_GUI) == 0;
  if (counts) shortcuts.push_back(shortcut_name(*this, key.sym));
  last_key_was_shifted_ = counts && (key.mod & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE)) != 0;
  // Letters need no frame each, which would make typing lag when frames are slow.
  return event.key.repeat != 0 || (!ctrl && key.sym >= SDLK_SPACE && key.sym <= SDLK_z);
}

// Only the text tells which sign a key gives with Shift or AltGr.
void Input::take_text(std::string_view text) {
  composing.clear();
  const bool is_sign = text.size() == 1 && SDL_ispunct(text[0]) != 0;
  // Not every system reports AltGr, but no layout has a bracket on a digit without it.
  const bool is_shifted = last_key_was_shifted_ || text == "[" || text == "]";
  if (is_sign && is_shifted && !ctrl && !shortcuts.empty()) shortcuts.back() = text;
}

bool Input::take(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      is_touch = event.motion.which == SDL_TOUCH_MOUSEID;
      trail.push_back(mouse = Vec(event.motion.x, event.motion.y));
      return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button > SDL_BUTTON_RIGHT) return true;
      mouse = Vec(event.button.x, event.button.y);
      buttons[std::array{0, 2, 1}[event.button.button - SDL_BUTTON_LEFT]] =
          event.type == SDL_MOUSEBUTTONDOWN;
      return false;
    case SDL_MOUSEWHEEL: wheel += Vec(event.wheel.preciseX, event.wheel.preciseY); return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return take_key(event);
    case SDL_TEXTINPUT: take_text(event.text.text); return true;
    case SDL_TEXTEDITING: composing = event.edit.text; return true;
    case SDL_MULTIGESTURE:
      has_two_fingers = is_touch;
      // The page sends changes in pixels. A desktop's own gestures are in other units.
      if (!is_in_browser()) return true;
      slide += Vec(event.mgesture.x, event.mgesture.y);
      pinch *= event.mgesture.dDist;
      return true;
    case SDL_DROPFILE:
      dropped_file = event.drop.file;
      SDL_free(event.drop.file);
      return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && buttons == std::array<bool, 3>{})
        mouse = Input().mouse;
      return true;
    case SDL_QUIT: close_wanted = true; return false;
    default: return true;
  }
}

}  // namespace pathscope
