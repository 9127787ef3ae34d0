#include "ui/driver.hpp"

#include "base/text.hpp"
#include "platform/open_gl.hpp"

namespace pathscope {
namespace {

// sdl2-compat, which runs SDL2 programs on SDL3, cannot queue a made-up event that carries text.
bool can_push_text() {
  SDL_version version;
  SDL_GetVersion(&version);
  return version.minor < 30 || version.patch < 50;
}

void push_motion(Vec pixel, bool is_finger) {
  SDL_Event event = {};
  event.type = SDL_MOUSEMOTION;
  event.motion.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
  event.motion.which = is_finger ? SDL_TOUCH_MOUSEID : 0;
  event.motion.x = static_cast<int>(std::lround(pixel.x));
  event.motion.y = static_cast<int>(std::lround(pixel.y));
  SDL_PushEvent(&event);
}

void push_button(Vec pixel, int button, bool down) {
  SDL_Event event = {};
  event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
  event.button.button = std::array{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE}[button];
  event.button.x = static_cast<int>(std::lround(pixel.x));
  event.button.y = static_cast<int>(std::lround(pixel.y));
  SDL_PushEvent(&event);
}

void push_key(SDL_Scancode place, SDL_Keycode key, int modifiers, bool down) {
  SDL_Event event = {};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
  event.key.keysym = {place, key, static_cast<Uint16>(modifiers), 0};
  SDL_PushEvent(&event);
}

}  // namespace

Driver::Driver(const std::string& file) {
  start(load(file), file);
}
Driver::Driver(const Scene& scene) {
  start({Format::TextMap, scene}, "");
}

void Driver::start(Loaded loaded, const std::string& source) {
  SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  model.preferences.scale = 1;
  model.executor.set_budget(Executor::kEndless);
  window_.emplace(model, &probe);
  display().fills_pixels = false;
  model.show(std::move(loaded), source);
  settle();
}

void Driver::settle() {
  for (int calm = 0; calm < 3; ++calm) {
    if (Display::wait_for_event(0) || display().fonts().is_behind()) calm = 0;
    window_->frame(0);
  }
}

void Driver::pass(double seconds) {
  window_->frame(seconds);
  settle();
}

void Driver::key(const std::string& shortcut, int times) {
  const int modifiers = (contains(shortcut, "Ctrl+") ? KMOD_LCTRL : 0) |
                        (contains(shortcut, "Shift+") ? KMOD_LSHIFT : 0);
  const SDL_Keycode code = SDL_GetKeyFromName(shortcut.substr(shortcut.rfind('+') + 1).c_str());
  REQUIRE_MESSAGE(code != SDLK_UNKNOWN, shortcut);
  for (; times > 0; --times) {
    push_key(SDL_GetScancodeFromKey(code), code, modifiers, true);
    push_key(SDL_GetScancodeFromKey(code), code, 0, false);
  }
  settle();
}

void Driver::key(SDL_Scancode place, SDL_Keycode printed, int modifiers) {
  push_key(place, printed, modifiers, true);
  push_key(place, printed, 0, false);
  settle();
}

void Driver::type(const std::string& text) {
  for (const char letter : text) {
    if (!can_push_text()) {
      ImGui::GetIO().AddInputCharacter(letter);
      continue;
    }
    SDL_Event event = {};
    event.type = SDL_TEXTINPUT;
    event.text.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
    event.text.text[0] = letter;
    SDL_PushEvent(&event);
  }
  settle();
}

void Driver::resize(Vec size) {
  display().may_fill_screen = false;
  display().resize(size);
  settle();
  REQUIRE(display().size() == size);
}

void Driver::open_settings() {
  if (!model.shows_settings()) key("Ctrl+,");
}

void Driver::take_tool(Tool tool) {
  const auto group = std::ranges::find_if(
      tool_groups(), [&](const ToolGroup& each) { return contains(each.tools, tool); });
  click(fmt::format("tools: {}", group->caption));
  if (model.editor().tool != tool) click(fmt::format("tool-{}", info_of(tool).id));
  REQUIRE(model.editor().tool == tool);
}

void Driver::swipe_to(const std::string& name, Vec pixel) {
  for (int swipes = 0;
       swipes < 60 && (!probe.places.contains(name) || place(name).middle().y > pixel.y); ++swipes)
    drag({pixel, pixel - Vec(0, 30)});
}

void Driver::begin_pinch(Vec from, Vec to) {
  push_motion(from, true);
  push_button(from, 0, true);
  push_motion(to, true);
  settle();
  SDL_Event event = {};
  event.type = SDL_MULTIGESTURE;
  event.mgesture.dDist = 1;
  SDL_PushEvent(&event);
  push_button(Vec(-1), 0, false);
  settle();
}

void Driver::hover(Vec pixel) {
  push_motion(pixel, uses_finger);
  settle();
}

void Driver::click(Vec pixel, int button) {
  drag({pixel}, button);
}

void Driver::click_without_settling(const std::string& name) {
  const Vec pixel = place(name).middle();
  push_motion(pixel, uses_finger);
  window_->frame(0);
  push_button(pixel, 0, true);
  push_button(pixel, 0, false);
  while (Display::wait_for_event(0)) window_->frame(0);
}

void Driver::choose(const std::string& menu, const std::string& entry) {
  click(menu);
  click(entry);
}

void Driver::drag(const std::vector<Vec>& pixels, int button) {
  push_motion(pixels.front(), uses_finger);
  window_->frame(0);
  push_button(pixels.front(), button, true);
  for (const Vec pixel : pixels) push_motion(pixel, uses_finger);
  // A control reads the mouse once a frame, and only while the button is down.
  if (pixels.size() > 1) settle();
  push_button(pixels.back(), button, false);
  settle();
}

void Driver::slide(const std::string& name, float share) {
  const Box box = place(name);
  drag({box.min + box.size() * Vec(0.95F, 0.5F), box.min + box.size() * Vec(share, 0.5F)});
}

void Driver::wheel(Vec pixel, int notches) {
  hover(pixel);
  SDL_Event event = {};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
  event.wheel.y = notches;
  event.wheel.preciseY = static_cast<float>(notches);
  SDL_PushEvent(&event);
  settle();
}

void Driver::drop(const std::string& file) {
  if (!can_push_text()) {
    model.files.open(file);
    return settle();
  }
  SDL_Event event = {};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(file.c_str());
  SDL_PushEvent(&event);
  settle();
}

Colour Driver::colour_at(Vec pixel) {
  display().fills_pixels = true;
  window_->frame(0);
  display().fills_pixels = false;
  Colour colour;
  PATHSCOPE_GL(ReadPixels)(static_cast<int>(pixel.x),
                           static_cast<int>(display().size().y - pixel.y), 1, 1, GL_RGBA,
                           GL_UNSIGNED_BYTE, &colour);
  colour.a = 255;
  return colour;
}

Box Driver::place(const std::string& name) const {
  const auto found = probe.places.find(name);
  REQUIRE_MESSAGE(found != probe.places.end(), "nothing on screen is called ", name);
  return found->second;
}

}  // namespace pathscope
