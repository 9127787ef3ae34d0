#include "io/traces/printed_path.hpp"

#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "io/text/lines.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

std::optional<Cell> printed_cell(std::string_view text) {
  const auto words = split(text.substr(0, 40), ", \t");
  if (words.size() != 2 || text.size() > 40) return std::nullopt;
  const auto x = parse_int(words[0]);
  const auto y = parse_int(words[1]);
  if (!x || !y || std::min(*x, *y) < 0 || std::max(*x, *y) >= kLongestSide) return std::nullopt;
  return Cell{*x, *y};
}

struct CellRun {
  std::vector<Cell> cells;
  bool has_words = false;  // before or after it
};

// The cells in brackets on a line. Words between two of them make it a sentence, and no path.
CellRun cells_on(std::string_view line) {
  constexpr std::string_view kBetween = " \t,;->=[]()";
  if (const auto cell = printed_cell(line)) return {{*cell}};
  CellRun run;
  std::size_t done = 0;
  for (auto close = line.find_first_of(")]"); close != std::string_view::npos;
       close = line.find_first_of(")]", close + 1)) {
    const std::size_t open = line.substr(done, close - done).find_last_of("([");
    const auto cell = open == std::string_view::npos
                          ? std::nullopt
                          : printed_cell(line.substr(done + open + 1, close - done - open - 1));
    if (!cell) continue;
    const bool follows_words =
        line.substr(done, open).find_first_not_of(kBetween) != std::string_view::npos;
    if (follows_words && !run.cells.empty()) return {};
    run.has_words |= follows_words;
    run.cells.push_back(*cell);
    done = close + 1;
  }
  run.has_words |= line.find_first_not_of(kBetween, done) != std::string_view::npos;
  return run;
}

// NumPy 2 prints 3 as np.int64(3).
std::string without_number_types(std::string_view line) {
  std::string plain;
  for (auto at = line.find("np."); at != std::string_view::npos; at = line.find("np.")) {
    const std::size_t open = line.find('(', at);
    const std::size_t close = line.find(')', at);
    if (open > at + 12 || close == std::string_view::npos || close < open) break;
    plain.append(line.substr(0, at)).append(line.substr(open + 1, close - open - 1));
    line.remove_prefix(close + 1);
  }
  return plain.append(line);
}

// Cells without brackets, as "0,0 1,1" or "0,0 -> 1,1".
std::vector<Cell> bare_cells_on(std::string_view line) {
  std::vector<Cell> cells;
  for (const std::string_view word : split(line.substr(line.rfind(':') + 1), " \t;->")) {
    const auto cell = contains(word, ',') ? printed_cell(word) : std::nullopt;
    if (!cell) return {};
    cells.push_back(*cell);
  }
  return cells;
}

}  // namespace

std::string with_plain_arrows(std::string line) {
  for (const char* arrow : {"→", "⟶", "➔", "➜", "⇒", "➡"}) boost::replace_all(line, arrow, "->");
  return line;
}

bool says_no_path(std::string_view line) {
  const std::string words = lower_case(line.substr(0, 80));
  const std::string_view last = trim(std::string_view(words).substr(words.find(':') + 1));
  const bool is_about_path = !contains(words, ':') || contains(words, "path");
  return words.starts_with("no path") || words.starts_with("no solution") ||
         words.starts_with("no route") || words.starts_with("path not found") ||
         (is_about_path &&
          (last == "none" || last == "null" || last == "[]" || last == "unreachable"));
}

void PrintedPath::take(std::string_view line) {
  const std::string plain = with_plain_arrows(without_number_types(line));
  CellRun run = cells_on(plain);
  if (auto bare = run.cells.empty() ? bare_cells_on(plain) : std::vector<Cell>(); bare.size() > 1)
    run = {std::move(bare)};
  const bool was_going_on = std::exchange(may_go_on_, false);
  if (says_no_path(line)) {
    cells_.emplace();
    lines_ = 1;
    is_loose_ = false;
  }
  const bool opens_list = contains(line, "[(") || line.starts_with("[[");
  const bool is_lone = run.cells.size() == 1 && !opens_list;
  // One cell among words is a remark.
  if (run.cells.empty() || (is_lone && run.has_words)) return;
  if (!was_going_on || run.has_words || (is_loose_ && !is_lone)) {
    if (is_lone && cells_ && !is_loose_) return;
    cells_.emplace();
    lines_ = 0;
    is_loose_ = is_lone;
  }
  cells_->insert(cells_->end(), run.cells.begin(), run.cells.end());
  ++lines_;
  may_go_on_ = is_loose_ || line.ends_with(',');
}

bool looks_like_printed_path(std::string_view text) {
  Lines lines(text.substr(0, 1 << 16));
  PrintedPath path;
  while (const auto line = lines.next()) {
    if (contains(line->text, '(') && !contains(line->text, "[[")) path.take(line->text);
  }
  return path.cells() && path.cells()->size() > 1 &&
         path.lines() * 2 >= std::min(lines.number(), 2) && !contains(text, "[[");
}

}  // namespace pathscope
