#include "io/maps/arrays/literals.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/arrays/source_tokens.hpp"
#include "io/maps/grids/letter_rows.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

SourceTokens tokens_of(std::string_view text, const Literal& literal) {
  return SourceTokens(text.substr(0, literal.end), literal.begin, literal.line);
}

SymbolTable read_quoted_rows(std::string_view text, const Literal& literal) {
  check_map_size(1, static_cast<std::int64_t>(literal.rows), literal.line);
  std::vector<Line> rows;
  SourceTokens tokens = tokens_of(text, literal);
  for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
       token = tokens.next()) {
    if (token.kind == SourceToken::Kind::Word)
      throw InputError(fmt::format("{} stands between two rows", in_quotes(token.text)),
                       token.line);
    if (token.text.ends_with("\\n")) token.text.remove_suffix(2);
    if (token.kind == SourceToken::Kind::Quoted) rows.push_back({token.text, token.line});
  }
  return read_letter_rows(rows);
}

SymbolTable read_cells(std::string_view text, const Literal& literal) {
  if (literal.problem) throw InputError(*literal.problem);
  if (literal.form == Literal::Form::Quoted) return read_quoted_rows(text, literal);
  // Empty lines in front keep the numbers of the others.
  if (literal.form == Literal::Form::Block)
    return read_letter_grid(std::string(literal.line - 1, '\n')
                                .append(text.substr(literal.begin, literal.end - literal.begin)));
  FieldRows rows;
  each_literal_row(text, literal, [&](const Fields& fields, int line) { rows.add(fields, line); });
  return rows.table();
}

// The cell from variables such as start_x and start_y, whose order is not in doubt.
std::optional<Cell> named_cell(const Literals& literals, const char* name, const Grid& cells) {
  const auto x = literals.numbers.find(fmt::format("{}_x", name));
  const auto y = literals.numbers.find(fmt::format("{}_y", name));
  if (x == literals.numbers.end() || y == literals.numbers.end() ||
      !cells.contains({x->second, y->second}))
    return std::nullopt;
  return Cell{x->second, y->second};
}

}  // namespace

bool is_named_like_a_map(std::string_view name) {
  return std::ranges::any_of(folded_words(name), [](const std::string& word) {
    return is_among(word, "grid maze map board costs");
  });
}

void each_literal_row(std::string_view text, const Literal& literal, const FieldRowSink& sink) {
  using enum SourceToken::Kind;
  const bool is_flat = literal.form == Literal::Form::Flat;
  const bool follows_lines = is_flat && literal.width == 0;
  SourceTokens tokens = tokens_of(text, literal);
  Fields row;
  int line = 0;
  const auto end_row = [&] {
    if (!row.empty()) sink(row, line);
    row.clear();
  };
  bool is_in_row = false;
  bool goes_on = false;  // after MATLAB's ... at the end of a line
  for (SourceToken token = tokens.next(); token.kind != End; token = tokens.next()) {
    if (token.kind == Open) row.clear();
    if (token.kind == Close || (token.kind == Semicolon && follows_lines)) end_row();
    if (token.kind == Open || token.kind == Close) is_in_row = token.kind == Open;
    if ((token.kind != Word && token.kind != Quoted) || !is_in_row) continue;
    if (follows_lines && token.line != line && !goes_on) end_row();
    line = token.line;
    goes_on = follows_lines && token.text == "..." && text.substr(tokens.offset(), 1) != ",";
    if (!goes_on) row.push_back(token.text.empty() ? " " : token.text);
    if (row.size() > kLongestSide)
      throw InputError("the map is too large: a row has more than 32,768 cells", line);
    if (row.size() == literal.width) end_row();
  }
}

SymbolTable read_literal(std::string_view text, const Literals& literals, std::size_t index) {
  const Literal& literal = literals.grids[index];
  SymbolTable table = read_cells(text, literal);
  table.start = named_cell(literals, "start", table.cells);
  table.goal = named_cell(literals, "goal", table.cells);
  const auto is_cost = [](const Symbol& symbol) { return symbol.number > 0; };
  if (literal.name == "costs" && std::ranges::all_of(table.symbols, is_cost)) {
    for (Symbol& symbol : table.symbols) symbol.usual = kMeansValue;
  }
  if (literal.width > 0)
    table.notes.push_back(fmt::format(
        "The list is cut into rows of {}, the width that stands beside it.", literal.width));
  if (literal.form == Literal::Form::Flat && table.cells.height() == 1)
    table.notes.emplace_back("The list does not say where its rows end, so it is read as one row.");
  for (const std::string& name : literals.others)
    table.notes.push_back(
        fmt::format("{} is passed over, as it could be (x, y) or (row, column).", in_quotes(name)));
  return table;
}

}  // namespace pathscope
