#include "io/text/csv.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/tables/delimited_text.hpp"

namespace pathscope {
namespace {

bool looks_like_formula(std::string_view text) {
  return trim(text).substr(0, 1).find_first_of("=+-@") == 0;
}

std::string csv_text(std::string text) {
  if (looks_like_formula(text)) text.insert(0, 1, '\'');
  return csv_field(text);
}

}  // namespace

std::string csv_field(std::string_view text) {
  // An open bracket would take in the next field.
  const bool opens_bracket =
      (text.starts_with('(') && !text.ends_with(')')) || text.starts_with('{');
  if (text.find_first_of(",;|\"\r\n\t") == std::string::npos && trim(text) == text &&
      !opens_bracket)
    return std::string(text);
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\"";
}

std::vector<std::string> csv_fields(std::string_view line) {
  DelimitedText text(line, {.separators = ",", .is_typed = false});
  TextRow row;
  text.next(row);
  return {row.fields.begin(), row.fields.end()};
}

std::string_view without_formula_guard(std::string_view field) {
  return field.starts_with('\'') && looks_like_formula(field.substr(1)) ? field.substr(1) : field;
}

std::string to_csv(const Table& table) {
  std::string csv = csv_text(table.first_column);
  for (const Table::Column& column : table.columns) csv.append(",").append(csv_text(column.name));
  csv += '\n';
  for (const Table::Row& row : table.rows) csv += csv_line(row);
  return csv;
}

std::string csv_line(const Table::Row& row) {
  std::string line = csv_text(row.name);
  for (const auto& value : row.values) line += value ? fmt::format(",{:.10g}", *value) : ",";
  for (const std::string& text : row.texts) line.append(",").append(csv_text(text));
  return line + "\n";
}

}  // namespace pathscope
