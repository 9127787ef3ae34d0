#include "io/text/lines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace pathscope {

std::optional<Line> Lines::next() {
  while (!rest_.empty()) {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; }) -
        rest_.begin());
    const std::string_view whole = rest_.substr(0, end);
    const std::string_view text = trim(whole);
    rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end, 2) == "\r\n" ? 2 : 1)));
    ++number_;
    if (!text.empty() || (with_lines_of_spaces_ && !whole.empty()))
      return Line{text, number_, whole};
  }
  return std::nullopt;
}

}  // namespace pathscope
