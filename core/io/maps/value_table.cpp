#include "io/maps/value_table.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/arrays/literals.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/neighbouring_files.hpp"

namespace pathscope {
namespace {

struct TableRow {
  std::vector<std::string> fields;
  int line;
};

double table_value(std::string_view field, Cell cell, int line) {
  // Programs mark the cells that cannot reach the goal so.
  constexpr double kFarAway = 1e7;
  const auto value = field_value(field);
  if (value && *value >= 0) return std::min(*value, kFarAway);
  throw InputError(fmt::format("the free cell {} needs a number from 0 up, and has {}",
                               to_text(cell), field.empty() ? "nothing" : in_quotes(field)),
                   line);
}

}  // namespace

HeuristicTable read_heuristic_table(std::string_view text, const Grid& grid) {
  std::vector<TableRow> rows;
  std::vector<TableRow> blanks;
  std::ptrdiff_t widest = 0;
  const auto take = [&](const Fields& all, int line) {
    const Fields fields = without_empty_end(all);
    if (fields.empty()) return blanks.push_back({{}, line});
    if (std::ssize(rows) > grid.height() + 1 || std::ssize(fields) > grid.width() + 1)
      throw InputError(fmt::format("the table is larger than the map, which is {} by {}",
                                   grid.width(), grid.height()),
                       line);
    widest = std::max(widest, std::ssize(fields));
    rows.push_back({{fields.begin(), fields.end()}, line});
  };
  const std::vector<Literal> lists = find_literals(text).grids;
  if (lists.empty()) each_matrix_row(text, take);
  for (const Literal& list : lists) {
    if (list.problem) throw InputError(*list.problem);
    each_literal_row(text, list, take);
  }
  // A row of walls may have no value at all.
  if (std::ssize(rows) < grid.height()) {
    rows.insert(rows.end(), blanks.begin(), blanks.end());
    std::ranges::sort(rows, {}, &TableRow::line);
  }
  // Headings are words, or count the columns, perhaps after an empty corner.
  const bool has_headings =
      std::ssize(rows) == grid.height() + 1 && !rows[0].fields.empty() &&
      (!parse_real(rows[0].fields.back()) || parse_int(rows[0].fields.back()) == grid.width() - 1);
  const bool has_names = has_headings && widest > grid.width() && !parse_real(rows[0].fields[0]);
  if (std::ssize(rows) - has_headings != grid.height() || widest - has_names > grid.width())
    throw input_error("the table is {} by {}, and the map {} by {}", widest, rows.size(),
                      grid.width(), grid.height());

  HeuristicTable table = {grid.width(), std::vector<double>(grid.cell_count())};
  for (int y = 0; y < grid.height(); ++y) {
    auto& [fields, line] = rows[y + has_headings];
    fields.resize(grid.width() + has_names);
    for (int x = 0; x < grid.width(); ++x) {
      if (grid.is_free({x, y}))
        table.values[y * grid.width() + x] = table_value(fields[x + has_names], {x, y}, line);
    }
  }
  return table;
}

HeuristicTable load_heuristic_table(const std::string& path, const Grid& grid) {
  return with_text_of(path,
                      [&](std::string_view text) { return read_heuristic_table(text, grid); });
}

std::vector<std::string> table_rows(const HeuristicTable& table) {
  std::vector<std::string> rows;
  for (auto first = table.values.begin(); first != table.values.end(); first += table.width)
    rows.push_back(fmt::format("{}", fmt::join(first, first + table.width, " ")));
  return rows;
}

}  // namespace pathscope
