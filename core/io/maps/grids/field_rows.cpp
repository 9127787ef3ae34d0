#include "io/maps/grids/field_rows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/grids/conventions.hpp"

namespace pathscope {

std::optional<double> field_value(std::string_view field) {
  if (field.size() == 1)
    return field[0] >= '0' && field[0] <= '9' ? std::optional<double>(field[0] - '0')
                                              : std::nullopt;
  if (const auto number = parse_real(field)) return number;
  std::string word = lower_case(field.substr(0, 64));
  if (word.starts_with("np.") && word.ends_with('_')) word = word.substr(3, word.size() - 4);
  if (word == "true" || word == "false") return word == "true";
  const std::string_view last = std::string_view(word).substr(word.find_last_of("._") + 1);
  if (last == "inf" || last == "infinity" || last == "positiveinfinity" || word == "∞" ||
      word == "float('inf')" || word == "float(\"inf\")")
    return INFINITY;
  std::ranges::replace(word, ',', '.');
  // C and Java mark a number's type by a letter.
  if (word.size() > 1 && std::string_view("flu").find(word.back()) != std::string_view::npos)
    word.pop_back();
  return parse_real(word);
}

void FieldRows::add(std::span<const std::string_view> fields, int line) {
  Row row = {{}, fields.size(), line};
  while (!fields.empty() && fields.back().empty()) fields = fields.first(fields.size() - 1);
  if (fields.empty() && rows_.empty()) {
    if (empty_rows_above_.size() < kLongestSide) empty_rows_above_.push_back(row);
    return;
  }
  width_ = std::max(width_, fields.size());
  check_map_size(static_cast<std::int64_t>(width_), std::ssize(rows_) + 1, line);
  row.cells.reserve(fields.size());
  for (const std::string_view field : fields) {
    if (field == "...")
      throw InputError(
          "NumPy has left out cells at '...'; save the array with numpy.save or numpy.savetxt",
          line);
    const auto value = field.size() == 1 ? std::nullopt : field_value(field);
    row.cells.push_back(value ? index_.of_number(*value) : index_.of_text(field.substr(0, 100)));
  }
  rows_.push_back(std::move(row));
}

bool FieldRows::has_floor_symbol() {
  const std::array floors = {index_.of_text("0"), index_.of_text(".")};
  return std::ranges::any_of(rows_, [&](const Row& row) {
    return std::ranges::find_first_of(row.cells, floors) != row.cells.end();
  });
}

bool FieldRows::has_empty_cell_within() {
  const SymbolId empty = index_.of_text("");
  return std::ranges::any_of(rows_, [&](const Row& row) {
    return !row.cells.empty() && (row.cells.size() < width_ || contains(row.cells, empty));
  });
}

// Where the floor is left empty, a row or a column of nothing but floor may belong to the map. True
// if there is one at an edge.
bool FieldRows::keeps_margins() {
  const std::size_t fields = rows_[0].fields;
  const std::size_t filled = width_;
  rows_.insert(rows_.begin(), empty_rows_above_.begin(), empty_rows_above_.end());
  std::erase_if(rows_, [&](const Row& row) { return row.cells.empty() && row.fields < width_; });
  if (std::ranges::all_of(rows_, [&](const Row& row) { return row.fields == fields; }))
    width_ = fields;
  check_map_size(static_cast<std::int64_t>(width_), std::ssize(rows_), rows_.back().line);
  const SymbolId empty = index_.of_text("");
  return width_ > filled || rows_.front().cells.empty() || rows_.back().cells.empty() ||
         std::ranges::all_of(
             rows_, [&](const Row& row) { return row.cells.empty() || row.cells[0] == empty; });
}

// Where free cells have a symbol, an empty row or first column is only a spreadsheet's margin.
void FieldRows::drop_margins(std::vector<std::string>& notes) {
  const SymbolId empty = index_.of_text("");
  if (const auto count = std::erase_if(rows_, [](const Row& row) { return row.cells.empty(); });
      count > 0)
    notes.push_back(
        fmt::format("Passed over: {} between the others.", counted(count, "empty row")));
  std::size_t margin = width_;
  for (const Row& row : rows_)
    margin = std::min<std::size_t>(margin, std::ranges::find_if(row.cells, [&](SymbolId id) {
                                             return id != empty;
                                           }) - row.cells.begin());
  if (margin == 0) return;
  notes.push_back(fmt::format("Passed over: {} at the left.", counted(margin, "empty column")));
  width_ -= margin;
  for (Row& row : rows_) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(margin));
    row.fields -= margin;
  }
}

SymbolTable FieldRows::table() {
  if (rows_.empty()) throw InputError("has no rows of cells");
  std::vector<std::string> notes;
  const bool has_floor = has_floor_symbol();
  const bool has_margin = !has_floor && has_empty_cell_within() && keeps_margins();
  while (!has_margin && rows_.back().cells.empty()) rows_.pop_back();
  if (has_floor) drop_margins(notes);
  for (const Row& row : rows_) {
    if (row.fields >= width_) continue;
    const Row& odd =
        &row != rows_.data()
            ? row
            : *std::ranges::find(rows_, width_, [](const Row& any) { return any.cells.size(); });
    throw InputError(fmt::format("this row has {}, but the first has {}. The rows of a map or of "
                                 "an adjacency matrix must be of one length",
                                 counted(odd.cells.size(), "cell"), rows_[0].cells.size()),
                     odd.line);
  }
  if (std::ranges::any_of(rows_, [&](const Row& row) { return row.fields > width_; }))
    notes.emplace_back("Separators after the last column are passed over.");
  Grid cells(static_cast<int>(width_), static_cast<int>(rows_.size()), index_.of_text(""));
  std::vector<int> lines;
  for (Row& row : rows_) {
    std::ranges::copy(std::exchange(row.cells, {}),
                      cells.edit_row(static_cast<int>(lines.size())).begin());
    lines.push_back(row.line);
  }
  SymbolTable table = index_.table_of(std::move(cells));
  table.lines = std::move(lines);
  table.notes = std::move(notes);
  if (has_margin)
    table.assumptions.emplace_back(
        "The empty rows or columns at its edges are taken for part of the map.");
  follow_conventions(table, Spelling::Fields);
  return table;
}

}  // namespace pathscope
