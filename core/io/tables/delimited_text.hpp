// The one reader of tables in text: maps, graphs, rosters and students' tables.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "io/text/lines.hpp"

namespace pathscope {

using Fields = std::vector<std::string_view>;

// The fields as one line, with a space between them.
std::string fields_text(const Fields& fields);
Fields without_empty_end(Fields fields);

// Its fields last as long as the text and the reader.
struct TextRow {
  Fields fields;          // trimmed, without their quotes, and without the empty ones at the end
  std::size_t width = 0;  // the count with those
  int line = 0;

  // Empty beyond the last.
  std::string_view field(std::size_t index) const {
    return index < fields.size() ? fields[index] : std::string_view();
  }
};

struct Dialect {
  // Those that the table may have, the strongest first. A space stands for any run of blanks.
  std::string_view separators = "\t;|, ";
  bool has_comments = false;  // lines that begin with #, % or //
  // Whether it is read as people write tables, and not as strict CSV: (3, 4) and {'a': 1, 'b': 2}
  // are then one field each, and the marks of Markdown, Excel and MATLAB are passed over.
  bool is_typed = true;
};

class DelimitedText {
 public:
  // The separator is the one that Excel's line "sep=" names, or else the strongest that cuts half
  // of the first lines, or else the weakest.
  explicit DelimitedText(std::string_view text, const Dialect& dialect = {});

  char separator() const { return separator_; }
  // The first few of those that were passed over so far.
  const std::vector<Line>& comments() const { return comments_; }

  // False at the end. It passes over blank lines.
  bool next(TextRow& row);
  // The next few that have a field, without taking them.
  std::vector<TextRow> ahead(std::size_t count) const&;
  // Their fields would outlast a temporary reader.
  std::vector<TextRow> ahead(std::size_t count) && = delete;
  // Takes all rows up to that line.
  void skip_through(int line);

  // The field with a decimal point in place of a decimal comma.
  std::string as_number(std::string_view field) const;
  // For 1,200, and for 1.200 among decimal commas or whole numbers: either may mean 1200.
  std::optional<InputError> doubt_about_number(std::string_view field, int line) const;

 private:
  std::optional<Line> next_line();
  char likely_separator() const;
  void cut(std::string_view line, TextRow& row);
  std::string_view take_quoted(std::string_view& rest);
  std::size_t field_length(std::string_view rest) const;

  Lines lines_;
  Dialect dialect_;
  char separator_;
  bool doubts_points_ = false;
  std::vector<Line> comments_;
  // Fields that do not stand in the text as they are. Copies of the reader share them.
  std::shared_ptr<std::deque<std::string>> unquoted_ = std::make_shared<std::deque<std::string>>();
};

}  // namespace pathscope
