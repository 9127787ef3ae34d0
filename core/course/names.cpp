#include "course/names.hpp"

#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

bool is_device_on_windows(const std::string& name) {
  const std::string lower = lower_case(name);
  const bool is_port = (lower.starts_with("com") || lower.starts_with("lpt")) &&
                       lower.size() == 4 && parse_int(lower.substr(3));
  return is_port || is_among(lower, "con prn aux nul");
}

}  // namespace

std::string spoken_name(std::string_view name) {
  const auto parts = split(name, ",");
  const std::string turned =
      parts.size() == 2 ? std::string(parts[1]).append(" ").append(parts[0]) : std::string(name);
  const auto words = split(turned, " \t");
  return join({words.begin(), words.end()}, " ");
}

std::string file_name_for(std::string_view name) {
  // At four bytes a letter, that leaves room in the 255 bytes of a file's name.
  constexpr std::size_t kMostLetters = 50;
  std::u32string letters =
      boost::locale::conv::utf_to_utf<char32_t>(std::string(name)).substr(0, kMostLetters);
  std::ranges::replace_if(letters, [](char32_t code) { return !is_part_of_word(code); }, U' ');
  const std::string spaced = boost::locale::conv::utf_to_utf<char>(letters);
  const auto words = split(spaced, " ");
  const std::string joined = words.empty() ? "student" : join({words.begin(), words.end()}, "-");
  return is_device_on_windows(joined) ? joined + "_" : joined;
}

}  // namespace pathscope
