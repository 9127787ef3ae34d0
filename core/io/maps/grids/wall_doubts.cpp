#include "io/maps/grids/wall_doubts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/text/folding.hpp"
#include "io/text/lines.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

// As "1 can be walked on" and "0 = wall" do.
bool says_that_one_is_free(std::string_view clause) {
  const std::vector<std::string> words = folded_words(clause);
  const auto has = [&](std::string_view some) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return is_among(word, some); });
  };
  const bool is_denied = has("not no cannot t");
  const bool is_free = has("free open path floor road walk walked walkable passable");
  const bool is_wall = has("wall walls blocked obstacle obstacles");
  return has("0") != has("1") && is_free != is_wall && (has("1") == is_free) != is_denied;
}

// The first comment that says that 1 is free.
std::optional<Line> comment_on_free_ones(std::string_view text) {
  Lines lines(text.substr(0, 1 << 16));
  while (auto line = lines.next()) {
    const std::size_t mark = std::min(line->text.find_first_of("#/"), line->text.size());
    // Within a comment of several lines, a line has no mark.
    if (line->text.find_first_of(";{}[]()") < mark) line->text.remove_prefix(mark);
    if (std::ranges::any_of(split(line->text.substr(0, 200), ",;."), says_that_one_is_free))
      return line;
  }
  return std::nullopt;
}

// A corner counts for both of its sides.
int count_on_border(const Grid& cells, Terrain value) {
  int count = 0;
  for (int x = 0; x < cells.width(); ++x)
    count += (cells.at({x, 0}) == value) + (cells.at({x, cells.height() - 1}) == value);
  for (int y = 0; y < cells.height(); ++y)
    count += (cells.at({0, y}) == value) + (cells.at({cells.width() - 1, y}) == value);
  return count;
}

bool are_joined_by(SymbolId symbol, Grid cells, Cell start, Cell goal) {
  const Terrain filling = cells.at(start);
  cells.set(start, symbol);
  cells.set(goal, symbol);
  flood_fill(cells, start, filling);
  return cells.at(goal) == filling;
}

void ask_about_walls(SymbolTable& table, std::string_view sign) {
  table.find("0")->usual = table.find("1")->usual = std::nullopt;
  table.doubt = fmt::format("{} suggests that 1 is free", sign);
  table.flags_for_doubt =
      "If so, add --set invert=on; if 1 is a wall, add --cell 1=wall --cell 0=free";
}

}  // namespace

bool is_walled_in(const Grid& grid) {
  const int gaps = 2 * (grid.width() + grid.height()) - count_on_border(grid, kWall);
  return gaps <= 2;
}

void doubt_walls_by_comments(std::string_view text, SymbolTable& table) {
  if (table.find("0") == nullptr || table.find("1") == nullptr) return;
  if (const auto comment = comment_on_free_ones(text))
    ask_about_walls(table, fmt::format("line {}, {},", comment->number, in_quotes(comment->text)));
}

void doubt_walls_by_shape(SymbolTable& table) {
  const auto usual = [&](std::string_view text, const Meaning& meaning) -> std::optional<SymbolId> {
    const Symbol* symbol = table.find(text);
    if (symbol == nullptr || symbol->usual != meaning) return std::nullopt;
    return static_cast<SymbolId>(symbol - table.symbols.data());
  };
  const auto place_of = [&](const Meaning& mark) -> std::optional<Cell> {
    const auto found = std::ranges::find(table.symbols, mark, &Symbol::usual);
    if (found == table.symbols.end()) return std::nullopt;
    return table.place_of(found - table.symbols.begin());
  };
  const auto one = usual("1", kMeansWall);
  if (!one || !usual("0", kMeansFree) || count_on_border(table.cells, *one) > 0) return;
  const auto start = place_of(kMeansStart);
  const auto goal = place_of(kMeansGoal);
  if (!start || !goal || std::abs(start->x - goal->x) + std::abs(start->y - goal->y) == 1) return;
  if (are_joined_by(*one, table.cells, *start, *goal))
    ask_about_walls(table, "a path of 1s from the start to the goal, inside a border of 0s,");
}

}  // namespace pathscope
