// Turns what the page has made of keys, fingers and files into SDL's events. SDL itself takes the
// mouse.
#include <SDL.h>
#include <emscripten/bind.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

SDL_Event event_of(Uint32 type) {
  SDL_Event event = {};
  event.type = type;
  // The events of a window all have its number in this place.
  event.window.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
  return event;
}

// `key` and `place` are SDL's names of what the key means, and of where it lies.
void push_key(bool is_down, const std::string& key, const std::string& place, int modifiers) {
  SDL_Event event = event_of(is_down ? SDL_KEYDOWN : SDL_KEYUP);
  event.key.keysym = {SDL_GetScancodeFromName(place.c_str()), SDL_GetKeyFromName(key.c_str()),
                      static_cast<Uint16>(modifiers), 0};
  SDL_PushEvent(&event);
}

void push_text(const std::string& text) {
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_letter(rest).size())) {
    SDL_Event event = event_of(SDL_TEXTINPUT);
    first_letter(rest).copy(event.text.text, 4);
    SDL_PushEvent(&event);
  }
}

void push_composing(const std::string& text) {
  SDL_Event event = event_of(SDL_TEXTEDITING);
  SDL_utf8strlcpy(event.edit.text, text.c_str(), sizeof(event.edit.text));
  SDL_PushEvent(&event);
}

void push_motion(int x, int y) {
  SDL_Event event = event_of(SDL_MOUSEMOTION);
  event.motion.which = SDL_TOUCH_MOUSEID;
  event.motion.x = x;
  event.motion.y = y;
  SDL_PushEvent(&event);
}

void push_button(bool is_down, int button, int x, int y) {
  SDL_Event event = event_of(is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
  event.button.button = button;
  event.button.x = x;
  event.button.y = y;
  SDL_PushEvent(&event);
}

void push_fingers(float across, float down, float zoom) {
  SDL_Event event = event_of(SDL_MULTIGESTURE);
  event.mgesture.x = across;
  event.mgesture.y = down;
  event.mgesture.dDist = zoom;
  SDL_PushEvent(&event);
}

void push_drop(const std::string& path) {
  SDL_Event event = {};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(path.c_str());
  SDL_PushEvent(&event);
}

bool has_events() {
  return SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_TRUE;
}

void take_pasted(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

}  // namespace

EMSCRIPTEN_BINDINGS(events) {
  emscripten::function("pushKey", push_key);
  emscripten::function("pushText", push_text);
  emscripten::function("pushComposing", push_composing);
  emscripten::function("pushMotion", push_motion);
  emscripten::function("pushButton", push_button);
  emscripten::function("pushFingers", push_fingers);
  emscripten::function("pushDrop", push_drop);
  emscripten::function("hasEvents", has_events);
  emscripten::function("takePasted", take_pasted);
}

}  // namespace pathscope
