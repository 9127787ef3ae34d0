#include "base/text.hpp"

#include <charconv>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

// A browser's standard library reads no real numbers.
#ifdef __cpp_lib_to_chars
namespace reals = std;
#else
#include <fast_float/fast_float.h>
namespace reals = fast_float;
#endif

namespace pathscope {
namespace {

template <class Number>
std::optional<Number> parse_number(std::string_view text, auto from_chars) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

namespace utf = boost::locale::utf;

// Moves `at` past one letter. Gives utf::illegal or utf::incomplete if there is none.
utf::code_point take_letter(std::string_view::const_iterator& at, std::string_view text) {
  return utf::utf_traits<char>::decode(at, text.end());
}

// False for characters that would control the terminal, reorder the message or be invisible.
bool is_printable(std::string_view letter) {
  std::string_view::const_iterator at = letter.begin();
  const utf::code_point code = take_letter(at, letter);
  const auto within = [&](utf::code_point first, utf::code_point last) {
    return code >= first && code <= last;
  };
  return utf::is_valid_codepoint(code) && code >= ' ' && !within(0x7f, 0xa0) && code != 0x200b &&
         !within(0x200e, 0x200f) && !within(0x2028, 0x202e) && !within(0x2060, 0x2069) &&
         code != 0xfeff;
}

}  // namespace

std::string_view trim(std::string_view text) {
  const auto is_space = [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  constexpr std::size_t kUsualPieces = 4;
  std::vector<std::string_view> pieces;
  pieces.reserve(kUsualPieces);
  for (std::size_t first = 0; first < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, first), text.size());
    if (end > first) pieces.push_back(text.substr(first, end - first));
    first = end + 1;
  }
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::optional<double> parse_real(std::string_view text) {
  const auto value =
      parse_number<double>(text, [](auto&&... all) { return reals::from_chars(all...); });
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parse_int(std::string_view text) {
  return parse_number<int>(text, [](auto&&... all) { return std::from_chars(all...); });
}

std::string_view first_letter(std::string_view text) {
  std::string_view::const_iterator end = text.begin();
  const bool valid = utf::is_valid_codepoint(take_letter(end, text));
  return text.substr(0, valid ? end - text.begin() : 1);
}

std::string and_then(const std::string& more) {
  return more.empty() ? "" : " " + more;
}

std::string in_quotes(std::string_view text) {
  constexpr int kMostLetters = 40;
  std::string quoted = "'";
  for (int count = 0; count < kMostLetters && !text.empty(); ++count) {
    const std::string_view letter = first_letter(text);
    text.remove_prefix(letter.size());
    if (is_printable(letter)) {
      quoted += letter;
      continue;
    }
    for (const char byte : letter)
      quoted += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return quoted + (text.empty() ? "'" : "...'");
}

std::string shortened(std::string_view text, int letters) {
  std::size_t end = 0;
  for (; letters > 0 && end < text.size(); --letters) end += first_letter(text.substr(end)).size();
  return fmt::format("{}{}", text.substr(0, end), end < text.size() ? "…" : "");
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char letter) {
    return (letter & 0x80) != 0 || (letter >= '0' && letter <= '9') ||
           ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') || contains("=_.-/:", letter);
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return "'" + boost::replace_all_copy(word, "'", "'\\''") + "'";
}

std::string without_flags(std::string message) {
  for (std::size_t at = 0; (at = message.find(" (command line: ", at)) != std::string::npos;)
    message.erase(at, std::min(message.find(')', at), message.size()) - at + 1);
  return message;
}

bool is_ascii(std::string_view text) {
  unsigned char all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
  return all_bits < 0x80;
}

bool is_one_line_of_text(std::string_view text) {
  for (std::string_view::const_iterator at = text.begin(); at != text.end();) {
    const utf::code_point code = take_letter(at, text);
    if (!utf::is_valid_codepoint(code) || code < ' ' || (code >= 0x7f && code < 0xa0)) return false;
  }
  return true;
}

std::string number_text(double value) {
  constexpr double kRounding = 1e-6;
  return fmt::format("{:.{}f}", value, std::abs(value - std::round(value)) < kRounding ? 0 : 2);
}

std::string to_text(Cell cell) {
  return fmt::format("({}, {})", cell.x, cell.y);
}

std::string to_text(Point point) {
  const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
  return fmt::format("({}, {})", rounded(point.x), rounded(point.y));
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace pathscope
