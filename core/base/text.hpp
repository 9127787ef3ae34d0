// Reading and writing small pieces of text. Nothing here depends on the locale.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"

namespace pathscope {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// The whole text must be one finite number.
std::optional<double> parse_real(std::string_view text);
std::optional<int> parse_int(std::string_view text);

// The bytes of the text's first UTF-8 character, or its first byte if that is not valid UTF-8.
std::string_view first_letter(std::string_view text);

inline bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

// Users' text inside a message: quoted and shortened. Control characters, and bytes that are not
// UTF-8, are spelled out.
std::string in_quotes(std::string_view text);
// A sentence to put after another: with a space before it, unless it is empty.
std::string and_then(const std::string& more);

// The first `letters` characters, followed by "…" if the text is longer.
std::string shortened(std::string_view text, int letters);
// A word that a POSIX shell passes on unchanged.
std::string shell_word(const std::string& word);

// The message without its advice for the command line, which is written "(command line: ...)".
std::string without_flags(std::string message);

bool is_ascii(std::string_view text);
// Whether the text is valid UTF-8 without control characters.
bool is_one_line_of_text(std::string_view text);

// A whole number without decimals, and any other number with two.
std::string number_text(double value);
std::string to_text(Cell cell);
std::string to_text(Point point);
std::string with_commas(std::uint64_t number);

// "1 step", "1,200 steps".
std::string counted(std::uint64_t number, std::string_view noun);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool contains(std::string_view text, char letter) {
  return text.find(letter) != std::string_view::npos;
}
template <class Items, class Item>
  requires(!std::is_convertible_v<Items, std::string_view>)
bool contains(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != std::ranges::end(items);
}

}  // namespace pathscope
