// The system's clipboard, which needs an open window.
#pragma once

#include <string>

namespace pathscope {

std::string clipboard_text();
bool try_to_copy(const std::string& text);
// Like try_to_copy(), but throws InputError on failure.
void set_clipboard_text(const std::string& text);

}  // namespace pathscope
