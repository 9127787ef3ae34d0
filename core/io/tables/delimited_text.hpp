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

// The fields stay valid as long as both the text and its DelimitedText exist.
struct TextRow {
  Fields fields;          // trimmed, without their quotes, and without the empty ones at the end
  std::size_t width = 0;  // the number of fields, including the empty ones at the end
  int line = 0;

  // Empty if the row has no such field.
  std::string_view field(std::size_t index) const {
    return index < fields.size() ? fields[index] : std::string_view();
  }
};

struct Dialect {
  // The possible separators, the preferred one first. A space stands for any run of blanks.
  std::string_view separators = "\t;|, ";
  bool has_comments = false;  // lines that begin with #, % or //
  // Whether it is read as people write tables, and not as strict CSV: (3, 4) and {'a': 1, 'b': 2}
  // are then one field each, and the marks of Markdown, Excel and MATLAB are passed over.
  bool is_typed = true;
};

class DelimitedText {
 public:
  // The separator is the one that Excel's line "sep=" names. Otherwise it is the dialect's first
  // that splits at least half of the first lines, or else the dialect's last.
  explicit DelimitedText(std::string_view text, const Dialect& dialect = {});

  char separator() const { return separator_; }
  // The first few comment lines that have been skipped so far.
  const std::vector<Line>& comments() const { return comments_; }

  // Reads the next row, skipping blank lines. Returns false at the end.
  bool next(TextRow& row);
  // Peeks at the next `count` rows that are not empty.
  std::vector<TextRow> ahead(std::size_t count) const&;
  // Deleted, because the rows' fields would outlive a temporary reader.
  std::vector<TextRow> ahead(std::size_t count) && = delete;
  // Skips all rows up to and including that line.
  void skip_through(int line);

  // The field with a decimal point in place of a decimal comma.
  std::string as_number(std::string_view field) const;
  // An error for a number that could mean 1200 or 1.2. That is 1,200 unless semicolons separate the
  // fields, and 1.200 among decimal commas or whole numbers.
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
