#include "course/files/roster_columns.hpp"

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

using Columns = std::vector<std::size_t>;
using SheetRows = std::span<const SheetRow>;

// Any other heading is asked about.
constexpr std::string_view kWholeNameHeadings =
    "names fullname student students studentname displayname sortablename participant yourname "
    "vollstandigername nomcomplet nombrecompleto nomecompleto 姓名 氏名 이름 фио";
// These head a whole name, or one half of it.
constexpr std::string_view kAnyNameHeadings = "name nom nombre nome naam namn navn";
constexpr std::string_view kFirstNameHeadings =
    "firstname first givenname givennames forename vorname prenom voornaam fornamn fornavn имя";
constexpr std::string_view kLastNameHeadings =
    "lastname last surname familyname nachname familienname nomdefamille apellido apellidos "
    "cognome achternaam sobrenome efternamn etternavn фамилия";
constexpr std::string_view kIdHeadings =
    "id idnumber studentid studentnumber studentno userid sisuserid sisloginid username login "
    "email emailaddress mail matrikelnummer orgdefinedid identifier emailadresse enderecodeemail "
    "学号";

Columns columns_among(const SheetRow& row, std::string_view headings) {
  Columns columns;
  for (std::size_t index = 0; index < std::min(row.fields.size(), TableReading::kMostColumns);
       ++index) {
    if (is_among(plain_heading(row.fields[index]), headings)) columns.push_back(index);
  }
  return columns;
}

// The parts of the name, if the row has headings that are known.
Columns headed_name(const SheetRow& row) {
  Columns whole = columns_among(row, kAnyNameHeadings);
  if (whole.empty()) whole = columns_among(row, kWholeNameHeadings);
  const Columns first = columns_among(row, kFirstNameHeadings);
  const Columns last = columns_among(row, kLastNameHeadings);
  // Beside a heading for one half of the name, "Name" is the other half.
  if (!first.empty() && !last.empty()) whole.clear();
  Columns parts;
  for (const Columns& part : {first, whole, last}) {
    if (!part.empty()) parts.push_back(part.front());
  }
  return parts;
}

// A word such as "Student" may be part of a name: then the next row has the same word under it, or
// is shorter.
std::optional<std::size_t> row_of_known_headings(SheetRows rows) {
  constexpr std::size_t kMostTitleRows = 10;
  for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
    const SheetRow& row = rows[index];
    const Columns name = headed_name(row);
    if (name.empty()) continue;
    if (index + 1 == rows.size()) return index;
    const SheetRow& next = rows[index + 1];
    const bool is_a_name =
        next.fields != row.fields && (next.field(name[0]) == row.field(name[0]) ||
                                      (row.fields.size() == 2 && next.fields.size() <= name[0]));
    return is_a_name ? std::nullopt : std::optional(index);
  }
  return std::nullopt;
}

bool looks_like_id(std::string_view field) {
  if (contains(field, ' ')) return false;
  const auto digits = std::ranges::count_if(field, [](char c) { return c >= '0' && c <= '9'; });
  return contains(field, '@') || 2 * digits >= std::ssize(field);
}

class RosterColumnFinder {
 public:
  RosterColumnFinder(SheetRows rows, TableReading& table) : rows_(rows), table_(table) {}

  RosterColumns find() {
    table_.roles = {Role::Name, Role::Id};
    show_rows();
    found_.headings = headings_row();
    table_.has_headings = found_.headings.has_value();
    show_rows();
    if (table_.columns.size() == 1) {
      table_.columns[0].role = Role::Name;
      table_.follow_rules();
      return found_;
    }
    give_usual_roles();
    table_.follow_rules();
    if (table_.choices.names(Role::Name)) found_.name = table_.chosen_for(Role::Name);
    if (found_.name.empty() || (!table_.choices.names(Role::Name) && may_lack_surname()))
      throw name_question();
    found_.ids = table_.with_role(Role::Id);
    return found_;
  }

 private:
  SheetRows students() const { return rows_.subspan(found_.headings ? *found_.headings + 1 : 0); }

  void show_rows() {
    std::size_t width = 0;
    for (const SheetRow& row : students()) width = std::max(width, row.fields.size());
    if (found_.headings) width = rows_[*found_.headings].fields.size();
    table_.columns.assign(std::min(width, TableReading::kMostColumns), {});
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
      if (found_.headings) table_.columns[column].heading = rows_[*found_.headings].fields[column];
      for (std::size_t row = 0; row < std::min(students().size(), TableReading::kShownRows); ++row)
        table_.show(column, row, students()[row].field(column));
    }
  }

  // Whether most of the filled cells pass the test.
  static bool mostly(SheetRows rows, std::size_t column, bool (*test)(std::string_view)) {
    int margin = 0;
    for (const SheetRow& row : rows)
      margin += row.field(column).empty() ? 0 : test(row.field(column)) ? 1 : -1;
    return margin > 0;
  }

  static bool is_one_word(std::string_view field) {
    return field.find_first_of(" ,") == std::string_view::npos;
  }

  static bool has_no_digit(std::string_view field) {
    return field.find_first_of("0123456789@") == std::string_view::npos;
  }

  std::optional<std::size_t> headings_row() const {
    const auto known = row_of_known_headings(rows_);
    const bool is_named = std::ranges::any_of(table_.choices.columns, [](const ColumnRule& rule) {
      return !parse_int(rule.column) && rule.column != kNoColumnName;
    });
    if (table_.choices.has_headings == false) return std::nullopt;
    if (known) return known;
    const bool has_headings = table_.choices.has_headings || is_named || first_row_heads_the_rest();
    return has_headings ? std::optional<std::size_t>(0) : std::nullopt;
  }

  // In a list of names: only the first line is one word, has a digit, or has a gap under it.
  bool first_line_stands_out() const {
    const auto is_only_first = [&](const auto& test) {
      return test(rows_[0]) && std::ranges::none_of(rows_.subspan(1), test);
    };
    return is_only_first([](const SheetRow& row) { return is_one_word(row.fields[0]); }) ||
           is_only_first([](const SheetRow& row) { return !has_no_digit(row.fields[0]); }) ||
           (rows_.size() > 2 && rows_[1].line > rows_[0].line + 1 &&
            rows_[2].line == rows_[1].line + 1);
  }

  // Guesses whether the first row holds headings, when its words are not known ones.
  bool first_row_heads_the_rest() const {
    const SheetRow& first = rows_[0];
    const SheetRows rest = rows_.subspan(1);
    if (rest.empty()) return false;
    // pandas numbers a column that has no heading.
    if (first.field(0).empty() && first.field(1) == "0") return true;
    if (std::ranges::any_of(first.fields, looks_like_id)) return false;
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
      if (!first.field(column).empty() && mostly(rest, column, looks_like_id)) return true;
    }
    if (table_.columns.size() == 1 && !first_line_stands_out()) return false;
    throw headings_question(join(first.fields, ", "), "a student", first.line);
  }

  Columns columns_of_words() const {
    Columns found;
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
      const auto is_word = [](std::string_view field) { return !looks_like_id(field); };
      if (table_.columns[column].role != Role::Id && mostly(students(), column, is_word))
        found.push_back(column);
    }
    return found;
  }

  void give_usual_roles() {
    if (found_.headings) found_.name = headed_name(rows_[*found_.headings]);
    Columns ids = found_.headings ? columns_among(rows_[*found_.headings], kIdHeadings) : Columns();
    // Without known headings, numbers and addresses are ids.
    for (std::size_t column = 0; found_.name.empty() && column < table_.columns.size(); ++column) {
      if (mostly(students(), column, looks_like_id)) ids.push_back(column);
    }
    for (const std::size_t column : ids) table_.columns[column].role = Role::Id;
    if (const Columns words = columns_of_words();
        found_.name.empty() && words.size() <= (found_.headings ? 1 : 2))
      found_.name = words.empty() && !ids.empty() ? Columns{ids[0]} : words;
    for (const std::size_t column : found_.name) table_.columns[column].role = Role::Name;
  }

  // Beside a column of single names, one under a heading that is not known may hold the other half.
  bool may_lack_surname() const {
    if (found_.name.size() > 1 || !found_.headings ||
        !mostly(students(), found_.name[0], is_one_word) ||
        is_among(plain_heading(table_.columns[found_.name[0]].heading), kWholeNameHeadings))
      return false;
    return std::ranges::any_of(columns_of_words(), [&](std::size_t column) {
      return column != found_.name[0] && mostly(students(), column, has_no_digit);
    });
  }

  FileQuestion name_question() const {
    constexpr std::size_t kMostAnswers = 6;
    const Columns words = columns_of_words();
    std::vector<FileQuestion::Answer> answers;
    const auto offer = [&](const Columns& parts) {
      std::vector<std::string> example;
      TableChoices choices;
      for (const std::size_t column : parts) {
        example.emplace_back(students().empty() ? "" : students()[0].field(column));
        choices.columns.push_back({Role::Name, table_.name_of(column)});
      }
      if (answers.size() < kMostAnswers)
        answers.push_back({"names such as " + in_quotes(join(example, " ")), choices});
    };
    if (words.size() > 1) offer({words[0], words[1]});
    for (const std::size_t column : words) offer({column});
    return {"it is not known which of the columns hold the names", std::move(answers), 0,
            "Or name others with --column name=NAME, once for each part of the name."};
  }

  SheetRows rows_;
  TableReading& table_;
  RosterColumns found_;
};

}  // namespace

bool has_known_headings(std::span<const SheetRow> rows, std::size_t width) {
  const auto index = row_of_known_headings(rows);
  return index && rows[*index].fields.size() == width;
}

RosterColumns roster_columns(std::span<const SheetRow> rows, TableReading& table) {
  return RosterColumnFinder(rows, table).find();
}

}  // namespace pathscope
