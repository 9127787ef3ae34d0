// Letters of any script, from the interface's font or else from any other that the system has. Any
// thread may ask.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace pathscope {

struct Letter {
  glm::ivec2 corner = {0, 0};  // its top left, relative to the pen on the baseline
  glm::ivec2 size = {0, 0};
  float advance = 0;
  std::vector<std::uint8_t> coverage = {};
  bool is_missing = false;  // no font has it, so this is an empty box
};

// The path of the interface's font file, or an empty string if none was found.
const std::string& interface_font(bool bold);

// The distance from a line's top to its baseline, and the font's em size, as shares of the line's
// height.
struct LineShape {
  float ascent;
  float em;
};
LineShape line_shape(bool bold);

// Renders a letter, shifted to the right by `quarters` quarters of a pixel. Results are cached.
std::shared_ptr<const Letter> draw_letter(char32_t code, float line_height, bool bold,
                                          int quarters = 0);

// A warning that no font has these letters. Empty if `codes` is empty.
std::string about_missing_letters(const std::set<char32_t>& codes);

// Has the browser render a letter, as its font files cannot be read. Nullopt on the desktop.
std::optional<Letter> draw_letter_by_host(char32_t code, float em, bool bold);

}  // namespace pathscope
