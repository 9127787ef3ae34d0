#pragma once

// Dear ImGui edits a copy of a text, with stand-ins for the letters that it cannot hold, such as
// most emoji. Repeating the edit on the text itself keeps those letters.

#include <string>
#include <string_view>

namespace pathscope {

std::string as_editable(std::string_view text);
// Repeats on `text` the edit that turned `shown` into `edited`. `shown` has one letter for each
// letter of `text`. `cursor` is the byte offset in `edited` just after the inserted text, or 0 if
// unknown.
std::string with_edit(std::string_view text, std::string_view shown, std::string_view edited,
                      std::size_t cursor = 0);

}  // namespace pathscope
