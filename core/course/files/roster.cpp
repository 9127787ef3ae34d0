#include "course/files/roster.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "course/files/roster_columns.hpp"
#include "io/text/decoding.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// "Last, First" has no quotes when it was typed. Then its comma has a space after it, or there is
// only one heading, or other lines have no comma.
void rejoin_typed_names(std::vector<SheetRow>& rows, std::string_view text) {
  const auto has_two = [](const SheetRow& row) { return row.fields.size() == 2; };
  const auto is_name = [](const SheetRow& row) {
    return row.fields.size() == 1 ||
           (row.fields.size() == 2 && join(row.fields, "").find('@') == std::string::npos &&
            !parse_real(row.fields[0]) && !parse_real(row.fields[1]));
  };
  const bool is_typed = !has_two(rows[0]) || contains(text, join(rows[0].fields, ", "));
  if (!is_typed || !std::ranges::all_of(rows, is_name) || has_known_headings(rows, 2)) return;
  for (SheetRow& row : rows) row.fields = {join(row.fields, ", ")};
}

// Splits a single line of names, such as an email's list of recipients, into a row for each.
void unfold_names_on_one_line(std::vector<SheetRow>& rows) {
  const auto is_whole_name = [](const std::string& field) { return contains(field, ' '); };
  if (rows.size() > 1 || rows[0].fields.size() < 3 ||
      !std::ranges::all_of(rows[0].fields, is_whole_name) ||
      has_known_headings(rows, rows[0].fields.size()))
    return;
  const SheetRow all = std::exchange(rows, {})[0];
  for (const std::string& field : all.fields)
    rows.push_back({{std::string(trim(field.substr(0, field.find('<'))))}, all.line});
}

// Canvas puts "Points Possible" under its headings, and people head groups and sum up marks.
bool is_no_name(const std::string& name) {
  return name.empty() || name.ends_with(':') ||
         is_among(plain_heading(name), "pointspossible average total");
}

Roster::Entry entry_of(const SheetRow& row, const RosterColumns& columns) {
  if (columns.name.empty()) return {join(row.fields, ", ")};
  const auto filled = [&](const std::vector<std::size_t>& wanted) {
    std::vector<std::string> fields;
    for (const std::size_t column : wanted) {
      if (!row.field(column).empty()) fields.push_back(row.fields[column]);
    }
    return fields;
  };
  // Without headings, two columns are most often the last name and the first.
  return {join(filled(columns.name), columns.headings ? " " : ", "), filled(columns.ids)};
}

void add_entry(Roster& roster, Roster::Entry entry, int line) {
  constexpr std::size_t kLongestName = 300;
  const auto words = split(entry.name, " \t");
  entry.name = join({words.begin(), words.end()}, " ");
  if (is_no_name(entry.name)) {
    roster.notes.push_back(fmt::format("Line {} has no name, and is passed over.", line));
    return;
  }
  if (!is_one_line_of_text(entry.name + join(entry.ids, "")))
    throw InputError(fmt::format("{} is not one line of plain text", in_quotes(entry.name)), line);
  if (entry.name.size() > kLongestName)
    throw InputError(fmt::format("{} is too long for a name", in_quotes(entry.name)), line);
  if (roster.entries.size() == kMostStudents)
    throw InputError(fmt::format("a roster may have {} names", with_commas(kMostStudents)), line);
  entry.line = line;
  roster.entries.push_back(std::move(entry));
}

}  // namespace

std::string roster_text(std::string bytes) {
  constexpr std::size_t kLargestRoster = 8 << 20;
  if (bytes.size() > kLargestRoster) throw InputError("is too large for a roster");
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw InputError("is a workbook; save the roster as \"CSV UTF-8\"");
  return decode_text(std::move(bytes));
}

Roster read_roster(std::string_view text, TableReading& table) {
  const DelimitedText reader(text, {.separators = "\t;|,"});
  std::vector<SheetRow> rows = sheet_rows(reader);
  std::erase_if(rows, [](const SheetRow& row) { return row.fields[0].starts_with("# "); });
  if (rows.empty()) throw InputError("holds no names");
  unfold_names_on_one_line(rows);
  if (reader.separator() == ',') rejoin_typed_names(rows, text);
  const RosterColumns columns = roster_columns(rows, table);
  const SheetRow* headings = columns.headings ? &rows[*columns.headings] : nullptr;
  Roster roster;
  if (columns.headings > 0)
    roster.notes.push_back(
        fmt::format("Line {} is taken for the headings, and the lines above it are passed over.",
                    headings->line));
  for (const SheetRow& row :
       std::span(rows).subspan(headings != nullptr ? *columns.headings + 1 : 0)) {
    if (headings == nullptr || row.fields != headings->fields)
      add_entry(roster, entry_of(row, columns), row.line);
  }
  if (roster.entries.empty()) throw InputError("holds no names");
  if (std::string unused = table.note_on_unused(); !unused.empty())
    roster.notes.push_back(std::move(unused));
  return roster;
}

}  // namespace pathscope
