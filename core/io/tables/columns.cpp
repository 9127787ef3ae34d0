#include "io/tables/columns.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// A heading as it is written comes first, then a number, and then a heading in any spelling.
std::optional<std::size_t> column_called(const TableReading& table, const std::string& name) {
  const auto& columns = table.columns;
  auto found = std::ranges::find(columns, name, &TableColumn::heading);
  if (found != columns.end()) return found - columns.begin();
  if (const int number = parse_int(name).value_or(0); number > 0 && number <= std::ssize(columns))
    return number - 1;
  if (lower_case(name) == kNoColumnName) return std::nullopt;
  found = std::ranges::find(columns, plain_heading(name), [](const TableColumn& column) {
    return plain_heading(column.heading);
  });
  if (found != columns.end() && !plain_heading(name).empty()) return found - columns.begin();
  std::vector<std::size_t> all(columns.size());
  std::iota(all.begin(), all.end(), 0);
  throw input_error("no column is called {}; choose from {}", in_quotes(name), table.quoted(all));
}

}  // namespace

void TableReading::show(std::size_t column, std::size_t row, std::string_view cell) {
  constexpr int kLongestCell = 60;
  if (row >= kShownRows || column >= kMostColumns) return;
  if (column >= columns.size()) columns.resize(column + 1);
  std::vector<std::string>& cells = columns[column].cells;
  cells.resize(std::max(cells.size(), row + 1));
  cells[row] = shortened(cell, kLongestCell);
}

std::string TableReading::name_of(std::size_t column) const {
  constexpr std::size_t kLongestName = 60;
  const std::string& heading = columns[column].heading;
  const bool names_it = !heading.empty() && heading.size() <= kLongestName &&
                        is_one_line_of_text(heading) && trim(heading) == heading &&
                        std::ranges::count(columns, heading, &TableColumn::heading) == 1;
  return names_it ? heading : std::to_string(column + 1);
}

std::string TableReading::quoted(std::span<const std::size_t> columns) const {
  constexpr std::size_t kMostListed = 12;
  std::vector<std::string> names;
  for (const std::size_t column : columns.first(std::min(columns.size(), kMostListed))) {
    const std::string name = name_of(column);
    names.push_back(name == this->columns[column].heading ? in_quotes(name) : name);
  }
  return join(names, ", ") + (columns.size() > kMostListed ? " and more" : "");
}

std::vector<std::size_t> TableReading::with_role(Role role) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column].role == role) found.push_back(column);
  }
  return found;
}

std::vector<std::size_t> TableReading::chosen_for(Role role) const {
  std::vector<std::size_t> chosen;
  for (const ColumnRule& rule : choices.columns) {
    if (const auto column = rule.role == role ? column_called(*this, rule.column) : std::nullopt)
      chosen.push_back(*column);
  }
  return chosen;
}

void TableReading::follow_rules_for(std::span<const Role> wanted) {
  for (const ColumnRule& rule : choices.columns) {
    if (!contains(roles, rule.role))
      throw input_error("no column of this file can be given the role {}", role_id(rule.role));
  }
  for (TableColumn& column : columns) {
    if (column.role && choices.names(*column.role)) column.role.reset();
  }
  std::vector<bool> is_chosen(columns.size());
  for (const Role role : wanted) {
    for (const std::size_t column : chosen_for(role)) {
      if (columns[column].is_fixed || (is_chosen[column] && columns[column].role != role))
        throw input_error("the column {} cannot have two roles", quoted({&column, 1}));
      columns[column].role = role;
      is_chosen[column] = true;
    }
  }
}

std::string TableReading::note_on_unused() const {
  std::vector<std::size_t> unused;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (!columns[column].role) unused.push_back(column);
  }
  if (unused.empty()) return "";
  return fmt::format("Passed over: column{} {}.", unused.size() > 1 ? "s" : "", quoted(unused));
}

}  // namespace pathscope
