#include "render/window/display.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"
#include "platform/open_gl.hpp"
#include "platform/web_page.hpp"
#include "render/imgui_adapter.hpp"
#include "render/window/keys.hpp"
#include "render/window/window_icon.hpp"

namespace pathscope {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
  throw input_error(
      "cannot open a window: {}. Without one, try `pathscope solve FILE`, or `pathscope --help`.",
      cause);
}

void start_video() {
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // By their names, as older versions of SDL lack these.
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint("SDL_IME_SHOW_UI", "1");
  // In a browser the page takes the keys, so that input methods work.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    fail_to_open(fmt::format("there is no display ({})", SDL_GetError()));
  // With no display SDL falls back on drivers that show nothing, and the program would seem to
  // hang.
  const std::string driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && SDL_GetHint("SDL_VIDEODRIVER") == nullptr)
    fail_to_open("there is no display");
}

bool escape_is_next() {
  SDL_Event event;
  return SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
         event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
}

glm::ivec2 drawable_size(SDL_Window* window) {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(window, &size.x, &size.y);
  return size;
}

}  // namespace

Display::Display(int width, int height) {
  try {
    start_video();
    open_window(width, height);
  } catch (const InputError&) {
    close_window();
    throw;
  }
  adapter::start(window_, context_);
}

Display::~Display() {
  adapter::stop();
  close_window();
}

void Display::open_window(int width, int height) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, kGlVersion.flags);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, kGlVersion.profile);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kGlVersion.major);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kGlVersion.minor);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  const glm::ivec2 size = glm::min(glm::ivec2(width, height), usable_area(0).size);
  window_ =
      SDL_CreateWindow("Pathscope", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr)
    fail_to_open(fmt::format("{} is not available ({})", kGlVersion.name, SDL_GetError()));
  // A page has the size, the icon and the pace that its browser gives it.
  if (is_in_browser()) return;
  set_window_icon(window_);
  SDL_SetWindowMinimumSize(window_, 360, 360);
  SDL_GL_SetSwapInterval(1);
}

void Display::close_window() {
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_Quit();
}

bool Display::wait_for_event(double seconds) {
  return SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max(0.0, seconds) * 1000)) != 0;
}

void Display::take_events() {
  input_.begin_frame();
  SDL_PumpEvents();
  SDL_Event event;
  bool typed = false;
  for (bool more = true;
       more && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
      event.key.keysym = for_shortcuts(event.key.keysym);
    adapter::take_event(event);
    typed |= event.type == SDL_TEXTINPUT;
    // A field drops the letters that reach it in the same frame as Escape.
    more = input_.take(event) && !(typed && escape_is_next());
  }
}

void Display::begin_frame(float scale) {
  scale_ = scale;
  take_events();
  frame_.follow(window_);
  fonts_.load(
      scale,
      std::max(1.0F, std::round(4 * static_cast<float>(drawable_size(window_).x) / size().x) / 4));
  adapter::begin_frame(input_);
  adapter::scroll_with_finger(input_, 5 * scale);
}

// An input method (IME) shows its own choices, but the program must draw the unfinished text.
void Display::serve_input_method() {
  const float line = std::round(16 * scale_);
  if (const auto now = adapter::caret(); std::exchange(caret_, now) != now)
    follow_caret(now.has_value(), now.value_or(Vec(0)), static_cast<int>(line));
  if (!caret_ || input_.composing.empty()) return;
  const char* text = input_.composing.c_str();
  ImFont* font = fonts_.find(line, false);
  const Vec end = *caret_ + Vec(font->CalcTextSizeA(line, FLT_MAX, 0, text)) + 2.0F;
  ImDrawList& top = *ImGui::GetForegroundDrawList();
  top.AddRectFilled(*caret_, end, ImGui::GetColorU32(ImGuiCol_PopupBg));
  top.AddText(font, line, *caret_, ImGui::GetColorU32(ImGuiCol_Text), text);
  top.AddLine({caret_->x, end.y}, end, ImGui::GetColorU32(ImGuiCol_Text), scale_);
}

void Display::end_frame(Colour background) {
  serve_input_method();
  ImGui::Render();
  if (fills_pixels) fill_pixels(background);
  fonts_.follow_frame();
  textures_.drop_unused();
}

void Display::fill_pixels(Colour background) {
  const glm::ivec2 pixels = drawable_size(window_);
  const ImVec4 colour = background;
  PATHSCOPE_GL(Viewport)(0, 0, pixels.x, pixels.y);
  PATHSCOPE_GL(ClearColor)(colour.x, colour.y, colour.z, 1);
  PATHSCOPE_GL(Clear)(GL_COLOR_BUFFER_BIT);
  adapter::draw_frame();
  SDL_GL_SwapWindow(window_);
}

Vec Display::size() const {
  glm::ivec2 size;
  SDL_GetWindowSize(window_, &size.x, &size.y);
  return size;
}

void Display::resize(Vec size) {
  frame_.resize(window_, size);
}

float Display::natural_scale() const {
  // A page's sizes are in points already.
  if (is_in_browser()) return 1;
  // Where the system scales windows itself, sizes are in its points already.
  if (static_cast<float>(drawable_size(window_).x) > size().x) return 1;
  const int display = SDL_GetWindowDisplayIndex(window_);
  float dots = 96;
  SDL_GetDisplayDPI(display, nullptr, &dots, nullptr);
  const char* desktop_scale = std::getenv("GDK_SCALE");
  const auto wanted = static_cast<float>(
      parse_real(desktop_scale != nullptr ? desktop_scale : "").value_or(dots / 96));
  const Vec room = Vec(usable_area(display).size) / Vec(1280, 680);
  return std::clamp(std::floor(std::min({wanted + 0.05F, room.x, room.y}) * 4) / 4, 1.0F, 4.0F);
}

void Display::set_title(const std::string& title) {
  if (title != this->title()) SDL_SetWindowTitle(window_, title.c_str());
}

std::string Display::title() const {
  return SDL_GetWindowTitle(window_);
}

void Display::set_full_screen(bool wanted) {
  frame_.set_full_screen(window_, wanted && may_fill_screen);
}

}  // namespace pathscope
