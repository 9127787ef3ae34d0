#include "course/files/filled_table.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "course/files/sheet_rows.hpp"
#include "io/text/csv.hpp"
#include "io/text/folding.hpp"
#include "io/text/lines.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kNoColumn = std::string::npos;
// Room for a title, a name and remarks.
constexpr std::size_t kMostRowsAbove = 30;
// More than any order of ties can need on the largest map.
constexpr std::size_t kMostFilledRows = 5000;

struct FilledColumns {
  std::size_t step = kNoColumn;
  std::size_t node = kNoColumn;
  std::size_t y = kNoColumn;  // where the node's column holds only x
  std::size_t g = kNoColumn;
  std::size_t h = kNoColumn;
  std::size_t f = kNoColumn;
  bool may_cut_cells = true;  // whether the 3 and the 4 of a bare 3,4 may be two fields
};

FilledColumns columns_headed(const std::vector<std::string>& headings) {
  const auto column = [&](std::string_view names) {
    const auto found = std::ranges::find_if(
        headings, [&](const std::string& text) { return is_among(plain_heading(text), names); });
    return found == headings.end() ? kNoColumn : static_cast<std::size_t>(found - headings.begin());
  };
  FilledColumns columns = {
      .step = column("step no nr iteration"),
      .node =
          column("expand expanded expands expandxy expandednode nodeexpanded node cell current"),
      .g = column("g gn moves depth steps cost pathcost costsofar"),
      .h = column("h hn heuristic"),
      .f = column("f fn fgh")};
  if (columns.node == kNoColumn && column("y") != kNoColumn) {
    columns.node = column("x");
    columns.y = column("y");
  }
  return columns;
}

// Two whole numbers, whatever stands round them. A spreadsheet may turn (3,4) into -3.4.
std::optional<Cell> written_cell(std::string_view text) {
  const auto numbers = split(text, " ()[]{}<>,;.:/|-'\"=xyXY");
  if (numbers.size() != 2 || !parse_int(numbers[0]) || !parse_int(numbers[1])) return std::nullopt;
  return Cell{*parse_int(numbers[0]), *parse_int(numbers[1])};
}

// The map shows its ends as S and G. Such a letter may also stand before the cell.
std::optional<Cell> written_place(std::string_view text, const Scene& scene) {
  const std::string letter = lower_case(text.substr(0, 1));
  if (letter == "s" || letter == "g") text.remove_prefix(1);
  if (text.empty())
    return letter == "s" ? scene.map().start : letter == "g" ? scene.map().goal : std::nullopt;
  // The goal's row often says so after the cell.
  return written_cell(text.substr(0, text.find(')')));
}

// With decimal commas a spreadsheet takes 2,0 for a number, and saves it as 2. In brackets, it is
// -2.
std::optional<Cell> cell_without_its_zero(std::string_view text) {
  const auto x = parse_int(text);
  return x > -kLongestSide ? std::optional(Cell{std::abs(*x), 0}) : std::nullopt;
}

// In the same way 2,10 comes back as 2,1.
std::optional<Cell> cell_with_another_zero(std::string_view text) {
  const auto cell = written_cell(text);
  const bool is_bare = text.find_first_not_of("0123456789,.-") == std::string_view::npos;
  if (!cell || !is_bare || cell->y < 0 || cell->y >= kLongestSide) return std::nullopt;
  return Cell{cell->x, cell->y * 10};
}

// As 03.04.26, 4-Mar or Jan 41, which a spreadsheet makes of 3.4 or 1.41.
bool looks_like_date(std::string_view text) {
  const auto pieces = split(text, "./- ");
  const auto numbers = std::ranges::count_if(
      pieces, [](std::string_view piece) { return parse_int(piece).has_value(); });
  const auto is_month = [](std::string_view piece) {
    return is_among(plain_heading(piece),
                    "jan feb mar mrz apr may mai jun jul aug sep oct okt nov dec dez");
  };
  return (pieces.size() == 3 && numbers == 3 && !contains(text, ' ')) ||
         (pieces.size() == 2 && numbers == 1 && std::ranges::any_of(pieces, is_month));
}

NodeKey written_node(std::string_view text, const Exercise& exercise) {
  if (exercise.has_cells()) {
    auto cell = written_place(text, exercise.scene);
    if (!cell) cell = cell_without_its_zero(text);
    return cell ? NodeKey(*cell) : NodeKey(std::string(text));
  }
  const auto words = split(text, " ():'\"");
  const bool begins_with_node = !words.empty() && exercise.find(std::string(words[0])) != kNoNode;
  return std::string(begins_with_node ? words[0] : text);
}

// Reads a number, a sum such as 3 + 2√2, or what follows the last = of a calculation.
std::optional<double> written_number(std::string_view field) {
  std::string text = lower_case(field.substr(field.rfind('=') + 1));
  std::ranges::replace(text, ',', '.');
  for (const char* ignored : {" ", "*", "×", "·", "≈", "~"}) boost::erase_all(text, ignored);
  for (const char* root : {"√2", "sqrt(2)", "sqrt2"}) boost::replace_all(text, root, "r");
  // The + of an exponent is no sum.
  boost::replace_all(text, "e+", "e");
  std::optional<double> sum;
  for (std::string_view term : split(text, "+")) {
    const bool has_root = term.ends_with('r');
    term.remove_suffix(has_root ? 1 : 0);
    const auto value = term.empty() ? std::optional(1.0) : parse_real(term);
    if (!value) return std::nullopt;
    sum = sum.value_or(0) + *value * (has_root ? kRootTwo : 1);
  }
  return sum;
}

// Without quotes, the separator cuts a cell in two.
void rejoin_cell(SheetRow& row, const FilledColumns& columns) {
  const std::size_t column = columns.node;
  if (column + 1 >= row.fields.size() || written_cell(row.fields[column])) return;
  if (!columns.may_cut_cells && parse_int(row.fields[column])) return;
  const std::string joined = row.fields[column] + "," + row.fields[column + 1];
  if (!written_cell(joined)) return;
  row.fields[column] = joined;
  row.fields.erase(row.fields.begin() + static_cast<std::ptrdiff_t>(column) + 1);
}

std::optional<FilledRow> filled_row(SheetRow row, const FilledColumns& columns,
                                    const Exercise& exercise) {
  if (exercise.has_cells() && columns.y == kNoColumn) rejoin_cell(row, columns);
  std::string node(row.field(columns.node));
  if (columns.y != kNoColumn) node.append(" ").append(row.field(columns.y));
  const std::string_view step = row.field(columns.step);
  const bool is_numbered = parse_real(step.substr(0, step.find_first_of(",):"))).has_value();
  // A line drawn under the headings, or "Path" and the like under the table.
  if (node.find_first_not_of("-:=_ ") == std::string::npos || (!step.empty() && !is_numbered))
    return std::nullopt;
  FilledRow filled = {written_node(node, exercise), written_number(row.field(columns.g)),
                      written_number(row.field(columns.h)), written_number(row.field(columns.f)),
                      is_numbered};
  if (exercise.has_cells()) filled.or_else = cell_with_another_zero(node);
  for (const std::size_t column : {columns.node, columns.g, columns.h, columns.f}) {
    const bool is_name = column == columns.node && exercise.find(filled.node) != kNoNode;
    if (!is_name && looks_like_date(row.field(column))) filled.date = row.field(column);
  }
  return filled;
}

// If one field holds a whole cell without brackets, the separator has cut no cell in two.
bool has_whole_bare_cell(std::span<const SheetRow> rows, std::size_t column) {
  return std::ranges::any_of(rows, [&](const SheetRow& row) {
    return cell_with_another_zero(row.field(column)).has_value();
  });
}

std::vector<FilledRow> filled_rows(std::span<const SheetRow> rows, FilledColumns columns,
                                   const Exercise& exercise) {
  columns.may_cut_cells = !has_whole_bare_cell(rows, columns.node);
  std::vector<FilledRow> filled;
  const bool has_headings = columns_headed(rows.front().fields).node != kNoColumn;
  for (const SheetRow& row : rows.first(std::min(rows.size(), kMostFilledRows))) {
    // A table of several pages repeats its headings.
    if (has_headings && row.fields == rows.front().fields) continue;
    if (auto each = filled_row(row, columns, exercise)) filled.push_back(std::move(*each));
  }
  return filled;
}

// Sentences above the table would mislead about its separator.
std::string_view from_headings_on(std::string_view text) {
  Lines lines(text);
  for (std::size_t count = 0; count < kMostRowsAbove && lines.peek(); ++count) {
    const Line line = *lines.next();
    const std::vector<std::string> words = folded_words(line.text.substr(0, 200));
    if (words.size() > 1 && words[0] == "step" && words[1].starts_with("expand"))
      return text.substr(line.untrimmed.data() - text.data());
  }
  return text;
}

// A spreadsheet that expects another separator keeps each line in one field, and saves it in
// quotes.
std::vector<SheetRow> unwrapped_rows(std::string_view text) {
  constexpr std::size_t kMostColumns = 30;
  std::vector<SheetRow> rows = sheet_rows(DelimitedText(text));
  for (SheetRow& row : rows) {
    if (row.fields.size() == 1 && row.fields[0].find(',') != std::string::npos &&
        !written_cell(row.fields[0]))
      row.fields = csv_fields(std::string(row.fields[0]));
    row.fields.resize(std::clamp<std::size_t>(row.fields.size(), 1, kMostColumns));
  }
  return rows;
}

// How plausible a reading is: 1 for each known node, and 1 more if that has a g.
int worth_of(const std::vector<FilledRow>& rows, const Exercise& exercise) {
  int count = 0;
  for (const FilledRow& row : rows)
    count += exercise.find(row.node) == kNoNode ? 0 : 1 + (row.g ? 1 : 0);
  return count;
}

std::optional<std::vector<FilledRow>> rows_under_headings(std::span<const SheetRow> rows,
                                                          const Exercise& exercise) {
  for (std::size_t index = 0; index < std::min(rows.size(), kMostRowsAbove); ++index) {
    const std::vector<std::string>& headings = rows[index].fields;
    const FilledColumns columns = columns_headed(headings);
    const bool has_others = std::min({columns.step, columns.g, columns.h, columns.f}) != kNoColumn;
    if (columns.node == kNoColumn || (!has_others && headings.size() > 1)) continue;
    auto filled = filled_rows(rows.subspan(index), columns, exercise);
    // A sentence or a program may have those words too, but few nodes under them.
    if (columns.step == 0 || 2 * worth_of(filled, exercise) > std::ssize(filled)) return filled;
  }
  return std::nullopt;
}

// Throws if a spreadsheet has replaced an entry with a date, except in the start's given row.
void refuse_dates(const std::vector<FilledRow>& rows, const Exercise& exercise) {
  for (const FilledRow& row : rows) {
    if (!row.date.empty() && exercise.find(row.node) != exercise.start)
      throw input_error(
          "holds {}, a date that a spreadsheet has made of what was typed: format the columns as "
          "text, and type it again",
          in_quotes(row.date));
  }
}

// Reads a table without headings, in the worksheet's columns, with or without the step column.
std::optional<std::vector<FilledRow>> rows_from_start(std::span<const SheetRow> rows,
                                                      const Exercise& exercise) {
  std::vector<std::string> headings = exercise_headings(exercise.scene.pane());
  std::optional<std::vector<FilledRow>> best;
  for (int left_out = 0; left_out < 2; ++left_out, headings.erase(headings.begin())) {
    const FilledColumns columns = columns_headed(headings);
    const auto top = rows.first(std::min(rows.size(), kMostRowsAbove));
    const auto start = std::ranges::find_if(top, [&](const SheetRow& row) {
      const auto first = filled_row(row, columns, exercise);
      return first && exercise.find(first->node) == exercise.start && first->g.value_or(0) == 0;
    });
    if (start == top.end()) continue;
    auto filled = filled_rows(rows.subspan(start - top.begin()), columns, exercise);
    if (!best || worth_of(filled, exercise) >= worth_of(*best, exercise)) best = std::move(filled);
  }
  return best;
}

}  // namespace

std::vector<FilledRow> read_filled_table(std::string_view text, const Exercise& exercise) {
  const std::vector<SheetRow> rows = unwrapped_rows(from_headings_on(text));
  for (const auto read : {rows_under_headings, rows_from_start}) {
    auto filled = read(rows, exercise);
    if (!filled) continue;
    refuse_dates(*filled, exercise);
    return std::move(*filled);
  }
  throw InputError("holds no table with the headings Step and Expand, no quiz result and no trace");
}

std::string name_above_table(std::string_view text) {
  Lines lines(text);
  for (std::size_t count = 0; count < kMostRowsAbove && lines.peek(); ++count) {
    std::string_view line = lines.next()->text;
    if (line.starts_with('"')) line.remove_prefix(1);
    if (!lower_case(line).starts_with("name")) continue;
    constexpr std::string_view kAround = "\t;,:|\" ";
    const std::size_t first = line.find_first_not_of(kAround, 4);
    if (first == std::string_view::npos || first == 4) continue;
    std::string name(line.substr(first, line.find_last_not_of(kAround) - first + 1));
    boost::replace_all(name, "\"\"", "\"");
    return std::string(without_formula_guard(name));
  }
  return "";
}

std::string table_to_fill(const std::string& name,
                          const std::vector<std::vector<std::string>>& rows) {
  std::string csv = kUtf8Mark + csv_line({"Name", {}, {name}});
  for (const auto& row : rows) csv += csv_line({row.front(), {}, {row.begin() + 1, row.end()}});
  return csv;
}

}  // namespace pathscope
