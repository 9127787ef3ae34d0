#include "render/imgui_adapter.hpp"

#include <imgui_internal.h>

#include "platform/clipboard.hpp"
#include "platform/open_gl.hpp"

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#elif __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#endif

namespace pathscope::adapter {

void start(SDL_Window* window, void* gl_context) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // a window at rest is not redrawn
  ImGui_ImplSDL2_InitForOpenGL(window, gl_context);
#if IMGUI_VERSION_NUM < 19100
  io.SetClipboardTextFn = [](void*, const char* text) { try_to_copy(text); };
#endif
  ImGui_ImplOpenGL3_Init(kGlVersion.shader_heading);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void stop() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void take_event(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
}

void begin_frame(const Input& input) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The back end asks the system where the mouse is now, which can be ahead of the events.
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(input.mouse.x, input.mouse.y);
#else
  io.MousePos = input.mouse;
  std::ranges::copy(input.buttons, io.MouseDown);
  io.KeyCtrl = input.ctrl;
  io.KeyShift = input.shift;
  io.KeyAlt = input.alt;
  io.MouseWheel = input.wheel.y;
#endif
  // Two fingers scroll a panel, by about five lines for a notch of the wheel.
  if (input.slide.y != 0) io.MouseWheel += input.slide.y / (5 * 16);
  ImGui::NewFrame();
}

void draw_frame() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

std::optional<Vec> caret() {
  if (!ImGui::GetIO().WantTextInput) return std::nullopt;
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#else
  return ImGui::GetCurrentContext()->PlatformImePos;
#endif
}

void upload_fonts() {
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void push_font(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, size);
#else
  ImGui::PushFont(font);
#endif
}

std::pair<Box, bool> host_window() {
  const ImGuiWindow& host = *ImGui::GetCurrentWindowRead()->RootWindow;
  return {{host.Pos, Vec(host.Pos) + Vec(host.Size)}, (host.Flags & ImGuiWindowFlags_Popup) != 0};
}

void scroll_with_finger(const Input& input, float slack) {
  // The window under the finger, and the direction of its drag, last until it is lifted.
  static ImGuiID touched = 0;
  static std::optional<int> axis;
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (!input.is_touch || !ImGui::IsMouseDown(0)) touched = 0;
  if (input.is_touch && ImGui::IsMouseClicked(0)) {
    touched = context.HoveredWindow != nullptr ? context.HoveredWindow->ID : 0;
    axis.reset();
  }
  ImGuiWindow* window = touched != 0 ? ImGui::FindWindowByID(touched) : nullptr;
  if (window == nullptr || !ImGui::IsMouseDragging(0, slack)) return;
  const Vec dragged = ImGui::GetMouseDragDelta(0, slack);
  const bool begins = !axis;
  axis = axis.value_or(std::abs(dragged.y) > std::abs(dragged.x) ? 1 : 0);
  const auto scrolls = [&] { return *axis == 0 ? window->ScrollbarX : window->ScrollbarY; };
  while (!scrolls() && window != window->RootWindow) window = window->ParentWindow;
  const bool holds_bar = context.ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis(*axis));
  if (!scrolls() || holds_bar) return;
  ImGui::ClearActiveID();
  const Vec scroll = Vec(window->Scroll) - (begins ? dragged : Vec(context.IO.MouseDelta));
  *axis == 0 ? ImGui::SetScrollX(window, scroll.x) : ImGui::SetScrollY(window, scroll.y);
}

void add_image(ImDrawList& list, unsigned gl_name, const Box& box) {
#if IMGUI_VERSION_NUM >= 19200
  // The back end binds a smoothing sampler, which would overrule the texture's own filter and blur
  // the cells.
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) {
        const auto bind =
            reinterpret_cast<PFNGLBINDSAMPLERPROC>(SDL_GL_GetProcAddress("glBindSampler"));
        if (bind != nullptr) bind(0, 0);
      },
      nullptr);
#endif
  // The id is a pointer in some versions and an integer in others.
  list.AddImage((ImTextureID) static_cast<std::uintptr_t>(gl_name), box.min, box.max);
}

void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float width,
                  bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, width, flags);
#else
  list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, width);
#endif
}

}  // namespace pathscope::adapter
