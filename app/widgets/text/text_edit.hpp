#pragma once

// Dear ImGui edits a copy of a text, with stand-ins for the letters that it cannot hold, such as
// most emoji. Repeating the edit on the text itself keeps those letters.

#include <string>
#include <string_view>

namespace pathscope {

std::string as_editable(std::string_view text);
// `shown` has a letter for each of `text`, and has become `edited`. The cursor, counted in bytes of
// that, stands behind what was put in; 0 if that is not known.
std::string with_edit(std::string_view text, std::string_view shown, std::string_view edited,
                      std::size_t cursor = 0);

}  // namespace pathscope
