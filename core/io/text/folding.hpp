// Words as they are compared: whatever their letter case and their accents.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pathscope {

// False for spaces and punctuation.
bool is_part_of_word(char32_t code);

// The text's runs of letters and digits, in lower case and without accents.
std::vector<std::string> folded_words(std::string_view text);

// With each accent joined to its letter, as a keyboard types it. A Mac may save them apart.
std::string composed(std::string_view text);

// What is left of a name without its letter case, the width of its letters and a full stop at its
// end. Its accents stay.
std::string spelling_key(std::string_view name);

// Those words run together, as "firstname" for "First name".
std::string plain_heading(std::string_view heading);

// Whether it is one of the words, which are set apart by spaces.
bool is_among(std::string_view word, std::string_view words);

}  // namespace pathscope
