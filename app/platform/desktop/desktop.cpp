// What Linux and Windows do alike.
#include <thread>

#include <SDL.h>

#include "base/stopwatch.hpp"
#include "platform/host.hpp"
#include "platform/letters.hpp"
#include "platform/web_page.hpp"

namespace pathscope {

void run_main_loop(
    MainLoop loop) {  // NOLINT(performance-unnecessary-value-param): a browser keeps it
  constexpr double kShortestFrame = 1.0 / 60;
  for (;;) {
    const Stopwatch frame;
    const Pace pace = loop.tick();
    if (pace == Pace::Quit) return;
    // Not for long, as files that are watched send no events.
    if (pace == Pace::Rest) SDL_WaitEventTimeout(nullptr, 250);
    if (pace == Pace::NextFrame)
      std::this_thread::sleep_for(std::chrono::duration<double>(kShortestFrame - frame.seconds()));
  }
}

void follow_caret(bool is_typing, glm::ivec2 caret, int line_height) {
  SDL_Rect line = {caret.x, caret.y, 1, line_height};
  if (is_typing) SDL_SetTextInputRect(&line);
}

std::optional<Letter> draw_letter_by_host(char32_t /*code*/, float /*em*/, bool /*bold*/) {
  return std::nullopt;
}

bool is_on_touch_screen() {
  return false;
}

bool is_in_browser() {
  return false;
}

std::string page_address() {
  return "";
}

std::string page_holding(std::string_view /*file*/) {
  return "";
}

void hand_to_user(const std::string& /*path*/) {}

std::string without_inner_folders(std::string message) {
  return message;
}

bool share_clipboard(const std::string& /*text*/) {
  return true;
}

bool fetch_clipboard(bool /*as_new_scene*/) {
  return true;
}

}  // namespace pathscope
