// Every difference between Dear ImGui's versions, from 1.86 to 1.92, but for making fonts.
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

// Of the text that is being typed: the top of its line.
std::optional<Vec> caret();

// Where fonts are baked, after that.
void upload_fonts();
void push_font(ImFont* font, float size);

void add_image(ImDrawList& list, unsigned gl_name, const Box& box);
void add_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float width,
                  bool closed);

}  // namespace pathscope::adapter
