#include "io/maps/grids/matrix.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/tables/table_choices.hpp"

namespace pathscope {
namespace {

constexpr auto kNowhere = std::string_view::npos;

// The reader's fields, but also for a row of digits with nothing between them, and for a line of
// sizes or a title that lacks the table's separator.
Fields cells_of(const TextRow& row) {
  Fields fields = row.fields;
  if (row.width == 1 && !fields.empty()) {
    const std::string_view whole = fields[0];
    const bool is_bits = whole.find_first_not_of("01") == kNowhere;
    fields = is_bits ? Fields() : split(whole, " \t");
    for (std::size_t at = 0; is_bits && at < whole.size(); ++at)
      fields.push_back(whole.substr(at, 1));
  }
  fields.resize(std::max(fields.size(), row.width));
  if (fields.size() > kLongestSide + 2)
    throw InputError("the map is too large: a row has more than 32,768 cells", row.line);
  for (std::string_view& field : fields) {
    if (field.size() > 1 && field[0] == '\'' && field.back() == '\'')
      field = trim(field.substr(1, field.size() - 2));
  }
  return fields;
}

// As pandas prints under a table: [5 rows x 3 columns].
bool is_shape_line(const Fields& fields) {
  return fields.front().starts_with('[') && fields.back() == "columns]";
}

bool is_number(std::string_view field) {
  return field_value(field).has_value();
}

// Tells titles and headers from rows, by what the lines round them hold.
class Headings {
 public:
  explicit Headings(std::string_view text) : text_(text), rows_(text_.ahead(30)) {
    for (const TextRow& row : rows_) {
      Fields fields = without_empty_end(cells_of(row));
      if (std::ranges::count_if(fields, is_number) * 2 > std::ssize(fields))
        usual_width_ = fields.size();
      fields.resize(std::min<std::size_t>(fields.size(), 1000));
      for (const std::string_view field : fields) lines_with_[field].insert(row.line);
    }
  }

  bool has_numbering = false;  // a first row that counts up is no row of cells
  std::vector<int> sizes;
  bool names_rows = false;

  // A first row with a slip in it must not pass for a title.
  bool is_words(const Fields& fields, int line) const {
    const auto numbers = std::ranges::count_if(fields, is_number);
    const bool begins_with_word = !is_number(fields[0]) && fields[0].size() > 2;
    const bool is_comment = fields[0].starts_with('#') && std::ranges::any_of(fields, is_prose);
    if (is_comment) return true;
    // Headings differ from each other.
    if (fields.size() == rows_.back().fields.size() &&
        std::set(fields.begin(), fields.end()).size() < fields.size())
      return false;
    if (numbers > 0 && (!begins_with_word || numbers > 2)) return false;
    return 2 * shared(fields, line) <
               std::ranges::count_if(
                   fields, [](std::string_view field) { return !field.empty(); }) &&
           (usual_width_ > 0 || std::ranges::any_of(fields, is_prose) ||
            fields[0].starts_with("--") || counts_letters(fields));
  }

  bool takes(const Fields& fields, int line) {
    const bool has_corner = !is_number(fields[0]) && fields.size() > 2;
    // pandas prints nothing in the corner, so its headings are one fewer than a row's fields.
    const bool lacks_corner = fields.size() + 1 == usual_width_ && numbers_its_rows(line);
    const bool is_counted = counts_up(std::span(fields).subspan(has_corner || fields[0].empty()));
    const bool is_header =
        is_counted && (has_corner || lacks_corner || std::exchange(has_numbering, false));
    if (!is_header && !is_words(fields, line)) return false;
    // A corner stands above a column of row names.
    names_rows = lacks_corner || (has_corner && (fields[0].empty() || is_header));
    return true;
  }

  // Single letters, one for each column, that are not a spreadsheet's A, B, C.
  bool could_be_cells(const Fields& fields) const {
    return fields.size() == usual_width_ && !counts_letters(fields) &&
           std::ranges::all_of(fields, [](auto field) {
             return !is_number(field) && first_letter(field) == field;
           });
  }

  // The first row that is as wide as the others, if it counts up.
  std::optional<TextRow> counting_row() const {
    const auto row = std::ranges::find(rows_, usual_width_,
                                       [](const TextRow& any) { return any.fields.size(); });
    const bool has_headings_above = row != rows_.begin() && row != rows_.end() &&
                                    row[-1].fields.size() + 1 >= usual_width_ && usual_width_ > 3;
    if (row == rows_.end() || has_headings_above || !counts_up(row->fields)) return std::nullopt;
    return *row;
  }

  // Whether the rows under that line hold nothing but 0 and 1, and perhaps two marks.
  bool has_only_bits_under(int line) const {
    std::ptrdiff_t others = 0;
    for (const TextRow& row : rows_) {
      if (row.line > line)
        others += std::ranges::count_if(
            row.fields, [](std::string_view field) { return is_number(field) && !is_bit(field); });
    }
    return others <= 2 && rows_.back().line > line;
  }

  // Under a line of sizes, a few more numbers may say where the ends are.
  bool takes_ends(const Fields& fields) const {
    return sizes.size() == 2 && fields.size() < usual_width_ && fields.size() <= 4 &&
           contains(sizes, usual_width_) && lines_with_.size() > 1 &&
           std::ranges::all_of(fields,
                               [](std::string_view field) { return parse_int(field) >= 0; }) &&
           fields.size() % 2 == 0;
  }

  bool takes_sizes(const Fields& fields) {
    const auto is_count = [](std::string_view field) { return parse_int(field) > 1; };
    if (sizes.size() + fields.size() > 2 || fields.size() >= usual_width_ ||
        !std::ranges::all_of(fields, is_count))
      return false;
    for (const std::string_view field : fields) sizes.push_back(*parse_int(field));
    return true;
  }

 private:
  // How many of the fields stand on other lines too.
  std::ptrdiff_t shared(const Fields& fields, int line) const {
    return std::ranges::count_if(fields, [&](std::string_view field) {
      const auto found = lines_with_.find(field);
      return !field.empty() && found != lines_with_.end() &&
             found->second.size() > found->second.count(line);
    });
  }

  bool numbers_its_rows(int heading_line) const {
    Fields firsts;
    for (const TextRow& row : rows_) {
      if (row.line > heading_line && row.fields.size() == usual_width_)
        firsts.push_back(row.fields[0]);
    }
    return firsts == Fields{"0", "1"} || counts_up(firsts);
  }

  static bool counts_letters(const Fields& fields) {
    return fields.size() > 2 &&
           lower_case(fmt::format("{}{}{}", fields[0], fields[1], fields[2])).starts_with("ab");
  }

  DelimitedText text_;
  std::vector<TextRow> rows_;  // the first few
  std::map<std::string_view, std::set<int>> lines_with_;
  std::size_t usual_width_ = 0;  // of rows of numbers
};

// Rows of one length, made of a few words such as tree and grass.
bool is_block_of_words(std::span<const TextRow> rows) {
  std::set<std::string_view> words;
  for (const TextRow& row : rows) {
    if (row.fields.size() != rows[0].fields.size()) return false;
    words.insert(row.fields.begin(), row.fields.end());
  }
  return rows.size() > 1 && rows[0].fields.size() > 1 &&
         2 * words.size() <= rows.size() * rows[0].fields.size() &&
         2 * std::ranges::count_if(words, is_prose) > std::ssize(words);
}

void refuse_table_of_text(const SymbolTable& table) {
  const auto words = std::ranges::count_if(table.symbols, is_prose, &Symbol::text);
  if (words > 3 && words * 2 > table.cells.cell_count())
    throw InputError("is a table of text, and neither a map nor a list of edges");
}

}  // namespace

bool counts_up(std::span<const std::string_view> fields) {
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (!is_bit(fields[0]) ||
        field_value(fields[index]) != *field_value(fields[0]) + static_cast<double>(index))
      return false;
  }
  return !std::ranges::all_of(fields, is_bit);
}

bool looks_like_matrix(std::string_view text) {
  const DelimitedText table(text);
  const bool is_spaced = table.separator() == ' ';
  const std::vector<TextRow> rows = table.ahead(20);
  if (is_block_of_words(rows)) return true;
  int margin = 0;
  for (const TextRow& row : rows) {
    const std::string_view first = row.fields[0];
    // In a text map, 1 is a cost and 0 means nothing.
    const bool is_text_map =
        row.width == 1 && first.find_first_not_of("0123456789.#SGsg") == kNowhere;
    if (is_text_map) {
      margin -= first.find_first_not_of("0123456789") != kNowhere;
      continue;
    }
    const Fields fields = without_empty_end(cells_of(row));
    if (2 * std::ranges::count_if(fields, is_bit) > std::ssize(fields) && fields.size() > 2)
      return true;
    const auto cells = std::ranges::count_if(fields, [&](std::string_view field) {
      const bool is_word = field.find(' ') == kNowhere && is_prose(field);
      return is_number(field) ||
             (!is_spaced && (field.empty() || first_letter(field) == field || is_word));
    });
    const bool is_row = row.width > 1 && 2 * cells > std::ssize(fields) && table.separator() != '|';
    margin += is_row ? 1 : std::ranges::any_of(fields, is_prose) ? 0 : -1;
  }
  // A line of sizes above rows of digits is not enough.
  return margin > (rows.size() > 2 && is_spaced ? 1 : 0);
}

void each_matrix_row(std::string_view text, const FieldRowSink& sink) {
  DelimitedText table(text);
  for (TextRow row; table.next(row);) {
    for (const std::string_view field : row.fields) {
      if (const auto doubt = table.doubt_about_number(field, row.line)) throw InputError(*doubt);
    }
    sink(cells_of(row), row.line);
  }
}

bool numbers_its_columns(std::string_view text, bool has_costs) {
  const Headings headings(text);
  const auto row = headings.counting_row();
  // pandas counts from 0, which is no cost.
  if (!row || (has_costs && row->fields[0] == "1")) return false;
  // 0, 1, 2, 3 is also a row with a wall, the start and the goal.
  if (row->fields.back() != "3" && headings.has_only_bits_under(row->line)) return true;
  throw headings_question(fields_text(row->fields), "a row of cells", row->line);
}

SymbolTable read_matrix(std::string_view text, bool has_numbering) {
  Headings headings(text);
  headings.has_numbering = has_numbering;
  FieldRows rows;
  std::vector<std::string> notes;
  std::vector<std::string> assumptions;
  std::optional<int> footer;
  each_matrix_row(text, [&](const Fields& all, int line) {
    const Fields fields = without_empty_end(all);
    if (fields.empty()) return footer ? void() : rows.add(all, line);
    if ((rows.empty() && headings.takes_sizes(fields)) || is_shape_line(fields)) return;
    if (rows.empty() ? headings.takes_ends(fields) || headings.takes(fields, line)
                     : std::ranges::any_of(fields, is_prose) && headings.is_words(fields, line)) {
      std::vector<std::string>& kept = headings.could_be_cells(fields) ? assumptions : notes;
      if (kept.size() < 5) kept.push_back(note_on_caption(fields_text(fields), line));
      if (!rows.empty()) footer = line;
      return;
    }
    if (footer) throw InputError("text stands between two rows", *footer);
    rows.add(std::span(all).subspan(headings.names_rows), line);
  });
  if (rows.empty()) throw InputError("is a table of text, and neither a map nor a list of edges");
  SymbolTable table = rows.table();
  refuse_table_of_text(table);
  if (headings.names_rows)
    notes.emplace_back("The first column is taken for the names of the rows.");
  if (!headings.sizes.empty()) notes.push_back(note_on_sizes(headings.sizes, table.cells));
  table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
  table.assumptions.insert(table.assumptions.begin(), assumptions.begin(), assumptions.end());
  return table;
}

}  // namespace pathscope
