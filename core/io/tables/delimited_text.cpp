#include "io/tables/delimited_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;
constexpr std::string_view kSeparatorHint = "sep=";

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t';
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

// Trims blanks, and also the no-break spaces that web pages and spreadsheets leave.
std::string_view trimmed_field(std::string_view field) {
  constexpr std::string_view kNoBreak = "\u00a0";
  while (!field.empty() && (is_blank(field.front()) || field.starts_with(kNoBreak)))
    field.remove_prefix(is_blank(field.front()) ? 1 : kNoBreak.size());
  while (!field.empty() && (is_blank(field.back()) || field.ends_with(kNoBreak)))
    field.remove_suffix(is_blank(field.back()) ? 1 : kNoBreak.size());
  return field;
}

// The length from the text's opening bracket through its closing one. 0 if there is no such pair.
std::size_t bracketed_length(std::string_view text) {
  constexpr std::size_t kLongestBracket = 4000;
  if (!text.starts_with('(') && !text.starts_with('{')) return 0;
  const char closer = text[0] == '(' ? ')' : '}';
  int depth = 0;
  for (std::size_t at = 0; at < std::min(text.size(), kLongestBracket); ++at) {
    depth += (text[at] == text[0]) - (text[at] == closer);
    if (depth == 0) return at + 1;
  }
  return 0;
}

// The line with one letter in place of each part in quotes or in brackets.
std::string outline_of(std::string_view line) {
  std::string outline;
  while (!line.empty()) {
    const std::size_t hidden = line[0] == '"' ? line.find('"', 1) + 1 : bracketed_length(line);
    outline += hidden > 0 ? 'x' : line[0];
    line.remove_prefix(std::max<std::size_t>(hidden, 1));
  }
  return outline;
}

// As in "A B 1,5" and "1 3,4 0 2": blanks give as many fields, and each comma is within a number.
bool has_commas_only_in_words(std::string_view line) {
  std::size_t commas = 0;
  for (std::size_t at = line.find(','); at != kAbsent; at = line.find(',', at + 1), ++commas) {
    if (at == 0 || at + 1 == line.size() || !is_digit(line[at - 1]) || !is_digit(line[at + 1]))
      return false;
  }
  return split(line, " \t").size() > commas;
}

bool is_cut_by(std::string_view outline, char separator) {
  const std::size_t first = outline.find(separator);
  if (first == kAbsent) return false;
  if (separator == '\t') return outline.find(",\t") == kAbsent;
  // MATLAB ends each row of numbers with one.
  if (separator == ';' && first + 1 == outline.size())
    return outline.size() < 2 || !(is_digit(outline[first - 1]) || is_blank(outline[first - 1]));
  return separator != ',' || !has_commas_only_in_words(outline);
}

// As in 950 and 1.200: every point has three digits after it, and some numbers have no point.
bool may_have_points_for_thousands(std::string_view text) {
  bool has_whole_number = false;
  Lines lines(text);
  while (const auto line = lines.next()) {
    const auto fields = split(line->text, "; \"");
    for (const std::string_view field : fields) {
      const std::size_t point = field.find('.');
      if (point != kAbsent && parse_real(field) &&
          (point + 4 != field.size() || point > 3 || field[0] == '0'))
        return false;
    }
    has_whole_number |= fields.size() > 2 && parse_int(fields.back());
  }
  return has_whole_number;
}

bool is_markdown_mark(std::string_view line) {
  return line.starts_with("```") || (line.find('|') != kAbsent && line.find("--") != kAbsent &&
                                     line.find_first_not_of("|-: ") == kAbsent);
}

}  // namespace

std::string fields_text(const Fields& fields) {
  return join({fields.begin(), fields.end()}, " ");
}

Fields without_empty_end(Fields fields) {
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

DelimitedText::DelimitedText(std::string_view text, const Dialect& dialect)
    : lines_(text, true), dialect_(dialect), separator_(dialect.separators.back()) {
  const std::string_view first = Lines(text.substr(0, 100)).next().value_or(Line{}).untrimmed;
  if (dialect.is_typed && first.starts_with(kSeparatorHint) &&
      first.size() == kSeparatorHint.size() + 1) {
    separator_ = first.back();
    skip_through(Lines(text).next()->number);
  } else if (dialect.separators.size() > 1) {
    separator_ = likely_separator();
  }
  const std::string_view sample = text.substr(0, 1 << 16);
  doubts_points_ =
      separator_ == ';' && (sample.find(',') != kAbsent || may_have_points_for_thousands(sample));
}

char DelimitedText::likely_separator() const {
  constexpr std::size_t kMostLines = 30;
  constexpr std::size_t kLongestLine = 2000;
  DelimitedText copy = *this;
  std::vector<std::string> outlines;
  for (std::size_t count = 0; count < kMostLines; ++count) {
    const auto line = copy.next_line();
    if (!line) break;
    // A lone word or number says nothing for any separator, or against it.
    std::string outline = outline_of(line->text.substr(0, kLongestLine));
    if (outline.find_first_of(Dialect().separators) != kAbsent)
      outlines.push_back(std::move(outline));
  }
  for (const char separator : dialect_.separators) {
    const auto cut = std::ranges::count_if(
        outlines, [&](const std::string& outline) { return is_cut_by(outline, separator); });
    if (cut > 0 && 2 * cut >= std::ssize(outlines)) return separator;
  }
  return dialect_.separators.back();
}

std::optional<Line> DelimitedText::next_line() {
  constexpr std::size_t kMostKeptComments = 20;
  while (const auto line = lines_.next()) {
    const std::string_view text = line->text;
    const bool is_comment =
        dialect_.has_comments &&
        (text.starts_with('#') || text.starts_with('%') || text.starts_with("//"));
    if (is_comment && comments_.size() < kMostKeptComments) comments_.push_back(*line);
    const bool has_tabs = separator_ == '\t' && line->untrimmed.find('\t') != kAbsent;
    if (!is_comment && (text.empty() ? has_tabs : !dialect_.is_typed || !is_markdown_mark(text)))
      return line;
  }
  return std::nullopt;
}

void DelimitedText::skip_through(int line) {
  while (lines_.number() < line && lines_.next()) continue;
}

// `rest` begins with a quote. A field goes on over a few lines if its quote closes there.
std::string_view DelimitedText::take_quoted(std::string_view& rest) {
  constexpr int kMostLines = 40;
  const auto closing = [](std::string_view text, std::size_t from) {
    std::size_t at = text.find('"', from);
    while (at != kAbsent && text.substr(at + 1, 1) == "\"") at = text.find('"', at + 2);
    return at;
  };
  std::size_t end = closing(rest, 1);
  Lines later = lines_;
  for (int count = 0; end == kAbsent && count < kMostLines; ++count) {
    const auto line = later.next();
    if (!line) break;
    const std::size_t at = closing(line->untrimmed, 0);
    if (at == kAbsent) continue;
    const std::string_view after = line->untrimmed.substr(at + 1);
    if (!trim(after).empty() && after[0] != separator_) break;
    end = line->untrimmed.data() + at - rest.data();
    rest = std::string_view(&rest.front(), end + 1 + after.size());
    lines_ = later;
  }
  const std::string_view inner = rest.substr(1, end - 1);
  rest.remove_prefix(end == kAbsent ? rest.size() : end + 1);
  if (inner.find_first_of("\"\r\n") == kAbsent) return inner;
  std::string& field = unquoted_->emplace_back();
  for (std::size_t at = 0; at < inner.size(); at += inner[at] == '"' ? 2 : 1) {
    if (inner.substr(at, 2) != "\r\n")
      field += inner[at] == '\r' || inner[at] == '\n' ? ' ' : inner[at];
  }
  return field;
}

std::size_t DelimitedText::field_length(std::string_view rest) const {
  std::size_t end = dialect_.is_typed ? bracketed_length(rest) : 0;
  while (end < rest.size() && rest[end] != separator_ && (separator_ != ' ' || rest[end] != '\t'))
    ++end;
  return end;
}

void DelimitedText::cut(std::string_view line, TextRow& row) {
  constexpr std::size_t kMostFields = 1 << 20;
  for (bool has_more = true; has_more;) {
    while (!line.empty() && is_blank(line[0]) && (line[0] != '\t' || separator_ != '\t'))
      line.remove_prefix(1);
    const bool is_quoted = line.starts_with('"');
    std::string_view field = is_quoted ? take_quoted(line) : std::string_view();
    const std::size_t length = field_length(line);
    const std::string_view bare = trimmed_field(line.substr(0, length));
    if (!bare.empty()) field = is_quoted ? unquoted_->emplace_back(field).append(bare) : bare;
    row.fields.push_back(field);
    if (row.fields.size() > kMostFields)
      throw InputError("the table is too large: a row has more than a million fields", row.line);
    has_more = length < line.size();
    line.remove_prefix(length + has_more);
  }
}

bool DelimitedText::next(TextRow& row) {
  const auto line = next_line();
  if (!line) return false;
  std::string_view text = separator_ == '\t' ? line->untrimmed : line->text;
  if (dialect_.is_typed && separator_ != ';' && text.ends_with(';'))
    text = trim(text.substr(0, text.size() - 1));
  if (separator_ == '|' && text.size() > 1 && text.starts_with('|') && text.ends_with('|'))
    text = text.substr(1, text.size() - 2);
  row.fields.clear();
  row.line = line->number;
  cut(text, row);
  row.width = row.fields.size();
  row.fields = without_empty_end(std::move(row.fields));
  return true;
}

std::vector<TextRow> DelimitedText::ahead(std::size_t count) const& {
  DelimitedText copy = *this;
  std::vector<TextRow> rows;
  for (TextRow row; rows.size() < count && copy.next(row);) {
    if (!row.fields.empty()) rows.push_back(row);
  }
  return rows;
}

std::string DelimitedText::as_number(std::string_view field) const {
  std::string number(field);
  const std::size_t comma = field.find(',');
  if (comma == kAbsent) return number;
  number[comma] = '.';
  return parse_real(number) ? number : std::string(field);
}

std::optional<InputError> DelimitedText::doubt_about_number(std::string_view field,
                                                            int line) const {
  if (field.size() < 5 || field.size() > 7 || field[0] == '0') return std::nullopt;
  // Semicolons between the fields show that a comma is a decimal one.
  const char mark = field[field.size() - 4];
  const bool is_in_doubt = mark == ',' ? separator_ != ';' : mark == '.' && doubts_points_;
  if (!is_in_doubt || !parse_real(as_number(field))) return std::nullopt;
  return InputError(
      fmt::format(
          "the '{}' in {} could be a decimal sign or a mark for thousands; write the number "
          "without it, or with one decimal more",
          mark, in_quotes(field)),
      line);
}

}  // namespace pathscope
