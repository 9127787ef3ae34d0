#include "course/files/roster.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "course/files/sheet_rows.hpp"
#include "course/names.hpp"
#include "io/lines.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kWholeNameHeadings =
    "name names fullname student students studentname displayname sortablename participant nom "
    "nombre nome naam yourname vollstandigername nomcomplet nombrecompleto nomecompleto namn navn "
    "姓名 氏名 이름 фио";
constexpr std::string_view kFirstNameHeadings =
    "firstname first givenname givennames forename vorname prenom voornaam fornamn fornavn имя";
constexpr std::string_view kLastNameHeadings =
    "lastname last surname familyname nachname familienname nomdefamille apellido apellidos "
    "cognome achternaam sobrenome efternamn etternavn фамилия";
constexpr std::string_view kIdHeadings =
    "id idnumber studentid studentnumber studentno userid sisuserid sisloginid username login "
    "email emailaddress mail matrikelnummer orgdefinedid identifier emailadresse enderecodeemail "
    "学号";

struct RosterColumns {
  std::vector<std::size_t> name;  // its parts, in order
  std::vector<std::size_t> ids = {};
};

std::vector<std::size_t> columns_among(const SheetRow& row, std::string_view headings) {
  std::vector<std::size_t> columns;
  constexpr std::size_t kMostColumns = 500;
  for (std::size_t index = 0; index < std::min(row.fields.size(), kMostColumns); ++index) {
    if (is_among(plain_heading(row.fields[index]), headings)) columns.push_back(index);
  }
  return columns;
}

std::optional<RosterColumns> roster_headings(const SheetRow& row) {
  const auto whole = columns_among(row, kWholeNameHeadings);
  const auto first = columns_among(row, kFirstNameHeadings);
  const auto last = columns_among(row, kLastNameHeadings);
  const auto ids = columns_among(row, kIdHeadings);
  if (!first.empty() && !last.empty()) return RosterColumns{{first[0], last[0]}, ids};
  if (whole.empty() && (row.fields.size() == 1 || !ids.empty()) && first.size() + last.size() == 1)
    return RosterColumns{first.empty() ? last : first, ids};
  if (whole.empty()) return std::nullopt;
  // Beside a heading for one half of the name, "Name" is the other half.
  if (!first.empty()) return RosterColumns{{first[0], whole[0]}, ids};
  if (!last.empty()) return RosterColumns{{whole[0], last[0]}, ids};
  return RosterColumns{{whole[0]}, ids};
}

// Or the end. A word such as "Student" may be part of a name: then the next row has the same word
// under it, or is shorter.
std::vector<SheetRow>::const_iterator find_roster_headings(const std::vector<SheetRow>& rows) {
  constexpr std::ptrdiff_t kMostTitleRows = 10;
  const auto top = rows.begin() + std::min(std::ssize(rows), kMostTitleRows);
  const auto found = std::find_if(
      rows.begin(), top, [](const SheetRow& row) { return roster_headings(row).has_value(); });
  if (found == top) return rows.end();
  const auto next = found + 1;
  const std::size_t column = roster_headings(*found)->name.front();
  const bool is_a_name = next != rows.end() && next->fields != found->fields &&
                         (next->field(column) == found->field(column) ||
                          (found->fields.size() == 2 && next->fields.size() <= column));
  return is_a_name ? rows.end() : found;
}

bool looks_like_id(std::string_view field) {
  const bool is_one_word = field.find(' ') == std::string_view::npos;
  return is_one_word &&
         (field.find('@') != std::string_view::npos ||
          std::ranges::count_if(field, [](char letter) { return letter >= '0' && letter <= '9'; }) *
                  2 >=
              std::ssize(field));
}

// A first row with no id above rows that all have one holds headings, in words that are not known.
void refuse_unknown_headings(const std::vector<SheetRow>& rows) {
  const auto has_id = [](const SheetRow& row) {
    return std::ranges::any_of(row.fields, looks_like_id);
  };
  if (rows.size() > 1 && rows.front().fields.size() > 1 && !has_id(rows.front()) &&
      std::all_of(rows.begin() + 1, rows.end(), has_id))
    throw InputError(fmt::format("it is not known which of the columns {} has the names: head it "
                                 "\"Name\", or head two \"First name\" and \"Last name\"",
                                 in_quotes(join(rows.front().fields, ", "))),
                     rows.front().line);
}

// Without headings, numbers and addresses are ids, and the first two other fields are the name.
Roster::Entry entry_without_headings(const SheetRow& row) {
  std::vector<std::string> parts;
  std::vector<std::string> ids;
  for (const std::string& field : row.fields) {
    if (!field.empty()) (looks_like_id(field) ? ids : parts).push_back(field);
  }
  if (parts.empty()) return {ids.empty() ? "" : ids.front()};
  parts.resize(std::min<std::size_t>(parts.size(), 2));
  return {join(parts, ", "), ids};
}

Roster::Entry entry_in_columns(SheetRow row, const RosterColumns& columns, std::size_t width) {
  // "Last, First" under a lone heading has no quotes when it was typed.
  if (width == 1) return {join(row.fields, ", ")};
  const auto filled = [&](const std::vector<std::size_t>& wanted) {
    std::vector<std::string> fields;
    for (const std::size_t column : wanted) {
      if (!row.field(column).empty()) fields.push_back(std::move(row.fields[column]));
    }
    return fields;
  };
  return {join(filled(columns.name), " "), filled(columns.ids)};
}

// The one that cuts the most lines. A comma comes last, as names have commas too.
char roster_separator(std::string_view text) {
  for (const char separator : {'\t', ';'}) {
    const auto rows = sheet_rows(text, separator);
    const auto cut =
        std::ranges::count_if(rows, [](const SheetRow& row) { return row.fields.size() > 1; });
    const bool ends_lines = text.find(std::string{separator, '\n'}) != std::string_view::npos ||
                            text.find(std::string{separator, '\r'}) != std::string_view::npos;
    if (cut * 2 > std::ssize(rows) || (cut == 0 && ends_lines)) return separator;
  }
  return ',';
}

void add_entry(Roster& roster, Roster::Entry entry, int line) {
  constexpr std::size_t kLongestName = 300;
  const auto words = split(entry.name, " \t");
  entry.name = join({words.begin(), words.end()}, " ");
  // Canvas puts such a row under its headings.
  if (entry.name.empty() || entry.name == "Points Possible") {
    roster.notes.push_back(fmt::format("Line {} has no name, and is passed over.", line));
    return;
  }
  if (!is_one_line_of_text(entry.name + join(entry.ids, "")))
    throw InputError(fmt::format("{} is not plain UTF-8 text; save the roster as \"CSV UTF-8\"",
                                 in_quotes(entry.name)),
                     line);
  if (entry.name.size() > kLongestName)
    throw InputError(fmt::format("{} is too long for a name", in_quotes(entry.name)), line);
  if (roster.entries.size() == kMostStudents)
    throw InputError(fmt::format("a roster may have {} names", with_commas(kMostStudents)), line);
  entry.line = line;
  roster.entries.push_back(std::move(entry));
}

}  // namespace

Roster read_roster(std::string bytes) {
  constexpr std::size_t kLargestRoster = 8 << 20;
  if (bytes.size() > kLargestRoster) throw InputError("is too large for a roster");
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw InputError("is a workbook; save the roster as \"CSV UTF-8\"");
  const std::string text = decode_text(std::move(bytes));
  const std::vector<SheetRow> rows = sheet_rows(text, roster_separator(text));
  const auto headings = find_roster_headings(rows);
  const bool has_headings = headings != rows.end();
  const RosterColumns columns = has_headings ? *roster_headings(*headings) : RosterColumns();

  if (!has_headings) refuse_unknown_headings(rows);
  Roster roster;
  if (has_headings && headings != rows.begin())
    roster.notes.push_back(
        fmt::format("Line {} is taken for the headings, and the lines above it are passed over.",
                    headings->line));
  for (auto row = has_headings ? headings + 1 : rows.begin(); row != rows.end(); ++row) {
    if (row->fields[0].starts_with("# ") || (has_headings && row->fields == headings->fields))
      continue;
    add_entry(roster,
              has_headings ? entry_in_columns(*row, columns, headings->fields.size())
                           : entry_without_headings(*row),
              row->line);
  }
  if (roster.entries.empty()) throw InputError("holds no names");
  if (!has_headings && rows.front().fields.size() > 2)
    roster.notes.push_back(
        fmt::format("No column is headed \"Name\", so the first student is taken to be {}.",
                    in_quotes(roster.entries.front().name)));
  return roster;
}

}  // namespace pathscope
