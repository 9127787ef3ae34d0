// The lines of a text as people save it: with any line ending, blank lines and stray spaces.
#pragma once

#include <optional>
#include <string_view>

namespace pathscope {

struct Line {
  std::string_view text;  // trimmed, and empty only for a line of spaces
  int number = 0;
  std::string_view untrimmed = {};
};

class Lines {
 public:
  // Empty lines are skipped. Lines of spaces are too, unless asked for: in a maze they can be rows.
  explicit Lines(std::string_view text, bool with_lines_of_spaces = false)
      : rest_(text), with_lines_of_spaces_(with_lines_of_spaces) {}

  std::optional<Line> next();
  std::optional<Line> peek() const { return Lines(*this).next(); }

  // The number of the last line that was read, from 1.
  int number() const { return number_; }

 private:
  std::string_view rest_;
  bool with_lines_of_spaces_;
  int number_ = 0;
};

}  // namespace pathscope
