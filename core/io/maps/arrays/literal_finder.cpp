// Finds the lists that could be a map, in one pass and without keeping their cells.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/arrays/literals.hpp"
#include "io/maps/arrays/source_tokens.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/text/lines.hpp"

namespace pathscope {
namespace {

using TokenKind = SourceToken::Kind;

// What stands between two brackets.
struct Bracketed {
  SourceToken opener;
  std::string_view name;
  std::size_t atoms = 0;  // words and strings
  std::size_t numbers = 0;
  std::size_t row_strings = 0;
  std::size_t lines = 0;  // that have atoms, or that a semicolon ends
  int last_line = 0;
  Literal rows = {.form = Literal::Form::Nested};  // the lists in it that are rows
  std::optional<SourceToken> stray = {};           // since the last comma or row
  bool has_other = false;
  bool has_keys = false;

  bool is_row() const { return atoms > 0 && rows.rows == 0 && !has_other && !has_keys; }
  bool is_quoted() const { return atoms > 1 && 2 * row_strings > atoms; }
};

bool could_be_row(std::string_view quoted) {
  const bool is_digits = quoted.find_first_not_of("0123456789") == std::string_view::npos;
  if (quoted.size() < 3)
    return quoted.size() == 2 && quoted.find_first_of("#%.") != std::string_view::npos &&
           !parse_real(quoted);
  return first_letter(quoted) != quoted && !is_prose(quoted) && (is_digits || !parse_real(quoted));
}

bool could_be_maze(std::string_view block) {
  Lines lines(block.substr(0, 10'000));
  int margin = 0;
  while (const auto line = lines.next()) margin += is_prose(line->text) ? -2 : 1;
  return margin >= 3;
}

class LiteralFinder {
 public:
  explicit LiteralFinder(std::string_view text) : text_(text), tokens_(text) {}

  Literals find() {
    Bracketed whole = {{.line = 1}, {}};
    scan(whole, 0);
    end_run(whole);
    // Rows in quotes, without the brackets round them.
    if (whole.is_row() && whole.row_strings == whole.atoms && whole.lines == whole.atoms)
      keep_row(whole);
    choose();
    return std::move(found_);
  }

 private:
  // False if the text ends first.
  bool scan(Bracketed& list, int depth) {
    if (depth > 64) throw InputError("the lists are nested more than 64 deep", list.opener.line);
    std::string_view word;
    for (SourceToken token = tokens_.next(); token.kind != TokenKind::End; token = tokens_.next()) {
      if (token.kind == TokenKind::Close && depth > 0) return true;
      const std::string_view assigned = std::exchange(assigned_, {});
      if (token.kind == TokenKind::Open) {
        take_list(list, token, depth);
      } else if (token.kind == TokenKind::Word || token.kind == TokenKind::Quoted) {
        take_atom(list, token, assigned);
        word = token.text;
      } else if (token.kind == TokenKind::Assign) {
        end_run(list);
        list.has_keys = true;
        // A type may follow the name, as in grid: list = [...].
        if (token.text == ":" || typed_line_ != token.line) name_ = word;
        typed_line_ = token.text == ":" ? token.line : 0;
        assigned_ = word;
      } else if (token.kind == TokenKind::Other) {
        list.has_other = true;
      } else {
        if (token.kind == TokenKind::Semicolon) list.last_line = 0;
        check_stray(list, depth);
      }
    }
    return false;
  }

  // Whether the token is the whole assigned value. The 3 in "goal_x = 3 - 1" is not.
  bool ends_its_value(const SourceToken& token) const {
    const SourceToken next = SourceTokens(tokens_).next();
    return next.line != token.line || next.kind == TokenKind::End ||
           next.kind == TokenKind::Comma || next.kind == TokenKind::Semicolon ||
           next.kind == TokenKind::Close;
  }

  void take_atom(Bracketed& list, const SourceToken& token, std::string_view assigned) {
    const bool is_quoted = token.kind == TokenKind::Quoted;
    ++list.atoms;
    list.numbers += field_value(token.text).has_value();
    list.row_strings += is_quoted && could_be_row(token.text);
    list.lines += std::exchange(list.last_line, token.line) != token.line;
    list.stray = token;
    if (const auto number = assigned.empty() ? std::nullopt : parse_int(token.text);
        number && found_.numbers.size() < 1000 && ends_its_value(token))
      found_.numbers.try_emplace(lower_case(assigned), *number);
    if (is_quoted && contains(token.text, '\n') && could_be_maze(token.text)) {
      const auto begin = static_cast<std::size_t>(token.text.data() - text_.data());
      keep({Literal::Form::Block, std::string(name_), begin, begin + token.text.size(), token.line,
            2, token.text.size()});
    }
  }

  // Words before a row, as in new int[] {0, 1}, are its type. One that stands alone is a mistake.
  void check_stray(Bracketed& list, int depth) {
    const auto stray = std::exchange(list.stray, std::nullopt);
    if (!stray || list.rows.rows == 0) return;
    if (depth == 0) return end_run(list);
    if (!list.rows.problem)
      list.rows.problem = InputError(
          stray->text == "..." ? "NumPy has left out rows at '...'; save the array with numpy.save"
                               : fmt::format("{} stands between two rows", in_quotes(stray->text)),
          stray->line);
  }

  void take_list(Bracketed& outer, const SourceToken& opener, int depth) {
    const bool is_index = opener.text == "[" && !opener.after.empty() &&
                          (opener.after != "]" || opener.offset == index_end_);
    const std::string callee = opener.text == "(" ? lower_case(opener.after) : "";
    const bool is_call = !callee.empty() && !callee.ends_with("of") && !callee.ends_with("array") &&
                         !callee.ends_with("list");
    Bracketed inner = {opener, name_};
    const bool is_closed = scan(inner, depth + 1);
    check_stray(inner, depth + 1);
    if (is_index) index_end_ = tokens_.offset();
    if (!is_closed && inner.atoms + inner.rows.rows > 0 && !inner.has_keys && opener.text != "(")
      inner.rows.problem = InputError(
          fmt::format("the matrix is cut short: a {} is never closed", opener.text), opener.line);
    const bool wraps_row = opener.text == "(" && inner.rows.rows == 1;
    if (inner.rows.rows > 0 && !wraps_row && !is_call) end_run(inner);
    if (is_index || (inner.atoms == 0 && inner.rows.rows == 0 && outer.stray)) return;
    if (inner.is_row() && !is_call) keep_row(inner);
    if (is_call || (!wraps_row && (!inner.is_row() || inner.is_quoted()))) {
      if (depth == 0) end_run(outer);
      if (outer.rows.rows > 0 && !outer.rows.problem)
        outer.rows.problem = InputError("this row is not a plain list of cells", opener.line);
      outer.has_other = true;
      return;
    }
    if (outer.rows.rows > 0 && outer.stray && depth == 0 && outer.stray->text != "array")
      end_run(outer);
    if (outer.stray && field_value(outer.stray->text)) check_stray(outer, depth);
    add_row(outer, inner, wraps_row ? inner.rows.cells : inner.atoms);
  }

  void add_row(Bracketed& outer, const Bracketed& inner, std::size_t cells) {
    if (outer.rows.rows++ == 0) {
      outer.rows.name = name_;
      outer.rows.begin = inner.opener.offset;
      outer.rows.line = inner.opener.line;
      if (outer.has_other && !outer.has_keys && outer.opener.kind == TokenKind::Open &&
          found_.grids.size() > 1 && outer.atoms == 0)
        outer.rows.problem =
            InputError("the row before this is not a plain list of cells", inner.opener.line);
    }
    outer.rows.cells += cells;
    outer.rows.end = tokens_.offset();
    if (inner.rows.problem) outer.rows.problem = inner.rows.problem;
    outer.stray.reset();
  }

  // A lone row at the top, or after a key, counts as a flat list.
  void end_run(Bracketed& list) {
    Literal rows = std::exchange(list.rows, {.form = Literal::Form::Nested});
    list.has_other |= rows.rows > 0;
    if (rows.rows == 0 || (rows.rows == 1 && (list.has_keys || list.opener.kind == TokenKind::End)))
      return;
    while (!found_.grids.empty() && found_.grids.back().begin >= rows.begin)
      found_.grids.pop_back();
    keep(std::move(rows));
  }

  void keep_row(const Bracketed& list) {
    const std::string name = lower_case(list.name);
    if (list.atoms == 2 && (name == "start" || name == "goal" || name == "end") &&
        found_.others.size() < 2)
      found_.others.emplace_back(list.name);
    if (!list.is_quoted() && (2 * list.numbers <= list.atoms || list.opener.text == "(")) return;
    keep({list.is_quoted() ? Literal::Form::Quoted : Literal::Form::Flat, std::string(list.name),
          list.opener.offset, tokens_.offset(), list.opener.line,
          list.is_quoted() ? list.atoms : list.lines, list.atoms, 0, list.rows.problem});
  }

  void keep(Literal literal) {
    if (found_.grids.size() < 100'000) found_.grids.push_back(std::move(literal));
  }

  std::size_t stated_width() const {
    for (const char* name : {"width", "cols", "columns", "ncols", "map_width", "mapwidth", "w"}) {
      if (const auto found = found_.numbers.find(name);
          found != found_.numbers.end() && found->second > 1)
        return found->second;
    }
    return 0;
  }

  // A list of pairs is more likely a path or the directions of a move. It counts where there is
  // little else.
  void choose() {
    const std::size_t width = stated_width();
    for (Literal& list : found_.grids) {
      if (list.form != Literal::Form::Flat || width == 0 || list.cells % width != 0 ||
          list.cells < 2 * width)
        continue;
      list.width = width;
      list.rows = list.cells / width;
    }
    const auto is_unlikely = [](const Literal& list) {
      return list.has_fields() && list.width == 0 && (list.rows < 2 || list.cells < 3 * list.rows);
    };
    if (found_.grids.empty() || !std::ranges::all_of(found_.grids, is_unlikely))
      return void(std::erase_if(found_.grids, is_unlikely));
    const Literal largest = std::ranges::max(found_.grids, {}, &Literal::cells);
    found_.grids.clear();
    const bool is_named_so = largest.name == "grid" || largest.name == "costs";
    if (is_named_so || 4 * (largest.end - largest.begin) >= trim(text_).size() ||
        largest.cells > 40)
      found_.grids = {largest};
  }

  std::string_view text_;
  SourceTokens tokens_;
  Literals found_;
  std::string_view name_;      // the variable that was assigned last
  std::string_view assigned_;  // that variable, while its value is the next token
  int typed_line_ = 0;
  std::size_t index_end_ = 0;
};

}  // namespace

Literals find_literals(std::string_view text) {
  if (text.substr(0, 1 << 16).find_first_of("[{(\"'`") == std::string_view::npos) return {};
  return LiteralFinder(text).find();
}

}  // namespace pathscope
