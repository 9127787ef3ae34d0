// What the program needs from its system, which here is the page.
#include "platform/host.hpp"

#include <utility>

#include "base/error.hpp"
#include "io/bytes.hpp"
#include "platform/file_chooser.hpp"
#include "platform/letters.hpp"
#include "platform/programs/child_process.hpp"
#include "platform/user_folder.hpp"
#include "platform/web/call_page.hpp"
#include "platform/web_page.hpp"

namespace pathscope {
namespace {

using emscripten::val;

MainLoop main_loop;

// The page calls it directly and not through a binding, as fibers cannot pass through JavaScript.
int take_turn(int is_leaving) {
  if (is_leaving == 0) return static_cast<int>(main_loop.tick());
  main_loop.keep_work();
  return static_cast<int>(Pace::Rest);
}

}  // namespace

void prepare_streams() {}

void show_failure_to_start(const std::string& cause) {
  call_page("failedToStart", cause);
}

bool is_on_a_mac() {
  static const bool is_mac = call_page<bool>("isOnAMac");
  return is_mac;
}

void run_main_loop(MainLoop loop) {
  main_loop = std::move(loop);
  call_page("runMainLoop", reinterpret_cast<std::uintptr_t>(&take_turn));
}

void follow_caret(bool is_typing, glm::ivec2 caret, int line_height) {
  call_page("followCaret", is_typing, caret.x, caret.y, line_height);
}

std::filesystem::path user_folder() {
  return "/kept";
}

bool is_on_touch_screen() {
  static const bool is_touch = call_page<bool>("isOnTouchScreen");
  return is_touch;
}

bool is_in_browser() {
  return true;
}

std::string page_address() {
  return call_page<std::string>("pageAddress");
}

std::string page_holding(std::string_view file) {
  return call_page<std::string>("pageHolding", to_base64(file));
}

void hand_to_user(const std::string& path) {
  call_page("download", path);
}

std::string without_inner_folders(std::string message) {
  return call_page<std::string>("withoutInnerFolders", std::move(message));
}

bool share_clipboard(const std::string& text) {
  return call_page<bool>("copy", text);
}

bool fetch_clipboard(bool as_new_scene) {
  return call_page<bool>("fetchClipboard", as_new_scene);
}

bool has_file_chooser(bool for_saving) {
  return !for_saving;
}

void open_file_chooser(const std::string& /*title*/, const std::filesystem::path& /*suggestion*/,
                       const std::string& /*extension*/) {
  call_page("chooseFiles");
}

std::optional<std::string> take_chosen_file() {
  const val chosen = call_page<val>("takeChosenFile");
  return chosen.isString() ? std::optional(chosen.as<std::string>()) : std::nullopt;
}

std::optional<Letter> draw_letter_by_host(char32_t code, float em, bool bold) {
  const val drawn = call_page<val>("drawLetter", static_cast<int>(code), em, bold);
  if (drawn.isNull()) return std::nullopt;
  return Letter{{drawn["left"].as<int>(), drawn["top"].as<int>()},
                {drawn["width"].as<int>(), drawn["height"].as<int>()},
                drawn["advance"].as<float>(),
                emscripten::convertJSArrayToNumberVector<std::uint8_t>(drawn["coverage"])};
}

ChildEnd run_child(const ChildRequest& /*request*/, std::string& /*errors*/,
                   Progress* /*progress*/) {
  throw InputError(
      "A browser cannot run your program. Run it yourself, and paste or open what it prints.");
}

// In a browser only Python runs as a child, and it has no signals.
std::string crash_name(int /*code*/) {
  return "Fatal error in Python";
}

}  // namespace pathscope
