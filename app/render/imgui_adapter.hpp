// Every difference between Dear ImGui's versions, from 1.86 to 1.92, except font_adapter.hpp's.
#pragma once

#include <optional>

#include "render/imgui.hpp"
#include "render/window/input.hpp"

struct SDL_Window;

namespace pathscope::adapter {

void start(SDL_Window* window, void* gl_context);
void stop();
void take_event(const SDL_Event& event);
void begin_frame(const Input& input);
void draw_frame();

// The top of the text caret, or nullopt if no text is being typed.
std::optional<Vec> caret();

// Sends a rebuilt font atlas to OpenGL. From Dear ImGui 1.92 on it does nothing.
void upload_fonts();
void push_font(ImFont* font, float size);

// The box of the panel, menu or dialog that is being built, and whether it is one of the last two.
std::pair<Box, bool> host_window();

// Call it once a frame. A finger that drags a panel scrolls it, and lets go of the control under
// it.
void scroll_with_finger(const Input& input, float slack);

void add_image(ImDrawList& list, unsigned gl_name, const Box& box);
void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float width,
                  bool closed);

}  // namespace pathscope::adapter
