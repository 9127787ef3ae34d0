// Turns the bytes of a text file into UTF-8.
#pragma once

#include <string>

namespace pathscope {

// The bytes are UTF-8, or what their byte-order mark or their XML declaration says. The result has
// no mark. Throws InputError for anything else, with the line and how to save the file.
std::string decode_text(std::string bytes);

}  // namespace pathscope
