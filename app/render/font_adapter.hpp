// Every difference between the fonts of Dear ImGui's versions, from 1.86 to 1.92.
#pragma once

#include <set>

#include "render/imgui.hpp"

namespace pathscope::adapter {

// From 1.92 a font is drawn sharply at any size; before, each size is baked.
constexpr bool kFontsScale = IMGUI_VERSION_NUM >= 19200;

struct Face {
  float size;
  bool bold;
  ImFont* font = nullptr;
  std::set<char32_t> more_letters = {};  // letters met beyond those loaded at first
};

// Builds the faces' fonts. Call it between frames. `density` is physical pixels per logical pixel.
void make_fonts(std::span<Face> faces, float density);

// Call it after a frame. Adds the letters that the frame lacked to their faces' more_letters, and
// returns true if make_fonts() must be called again.
bool collect_letters(std::span<Face> faces);

}  // namespace pathscope::adapter
