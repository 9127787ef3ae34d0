// Normalises words, so that they can be compared regardless of letter case and accents.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pathscope {

// False for spaces and punctuation.
bool is_part_of_word(char32_t code);

// The text's runs of letters and digits, in lower case and without accents.
std::vector<std::string> folded_words(std::string_view text);

// Joins each accent to its letter, as a keyboard does. A Mac may save them
// apart.
std::string composed(std::string_view text);

// A key for comparing names. It ignores letter case, full-width forms and a final full stop, but
// keeps accents.
std::string spelling_key(std::string_view name);

// The folded words joined without spaces, such as "firstname" for "First name".
std::string plain_heading(std::string_view heading);

// Whether `word` is one of `words`, a list with spaces between its items.
bool is_among(std::string_view word, std::string_view words);

}  // namespace pathscope
