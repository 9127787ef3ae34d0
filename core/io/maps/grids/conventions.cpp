#include "io/maps/grids/conventions.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

class Conventions {
 public:
  explicit Conventions(SymbolTable& table) : table_(table) {}

  void of_letters() {
    for (Symbol& symbol : table_.symbols) {
      if (is_wall_letter(symbol.text)) symbol.usual = kMeansWall;
    }
    give(". - ·", kMeansFree);
    if (count("|") > 0) give("| - +", kMeansWall);
    // Among dots, and without corners, a dash could as well be floor.
    if (count("|") > 0 && count("+") == 0 && count(".") > 0) give("-", std::nullopt);
    if (Symbol* space = table_.find(" ")) space->usual = kMeansFree;
    // Beside walls of another kind, a lone X marks a spot.
    if (count("X x") == 1 && (count("# % █") > 0 || (count("0") > 0 && count("1") > 1)))
      give("X x", std::nullopt);
    const bool has_wall = std::ranges::count(table_.symbols, kMeansWall, &Symbol::usual) > 0;
    if (!has_wall && count("*") > 2 && count("1") <= 1) {
      give("*", kMeansWall);
      table_.notes.emplace_back("'*' is taken for a wall.");
    }
    if (count("X x") > 1 && count(". - 0") == 0 && table_.find(" ") == nullptr)
      give("O o", kMeansFree);
    give("wall Wall WALL", kMeansWall);
    give("floor Floor FLOOR free Free FREE", kMeansFree);
  }

  void of_ends() {
    give("S s start", kMeansStart);
    give("G g goal", kMeansGoal);
    if (count("S s") > 0 && count("G g") == 0 && count("E e F f T t") == 1)
      give("E e F f T t", kMeansGoal);
    if (count("S s G g") == 0 && count("E e") == 1) {
      give("E e", kMeansFree);
      table_.notes.emplace_back(
          "'E' could be the entrance or the exit, so it is only a free cell.");
    }
    if (count("*") > 2 && count("1") == 1 && count("2") == 1 && count("S s G g 0 3") == 0) {
      give("1", kMeansStart);
      give("2", kMeansGoal);
    }
    if (count("S s G g") == 0 && count("A a") == 1 && count("B b") == 1) {
      give("A a", kMeansStart);
      give("B b", kMeansGoal);
    }
  }

  void of_pacman() {
    if (count("%") == 0 || count("P") != 1) return;
    give("P", kMeansStart);
    give("G o 1 2 3 4", kMeansFree);
    if (count(".") == 1 && table_.find(" ") != nullptr) give(".", kMeansGoal);
    if (count(".") > 1 || count("G o 1 2 3 4") > 0)
      table_.notes.emplace_back(
          "Pac-Man's ghosts, capsules and several dots are taken for free cells.");
  }

  void of_numbers(Spelling spelling) {
    give("0", kMeansFree);
    const auto numbers = std::ranges::count_if(
        table_.symbols, [](const Symbol& symbol) { return symbol.number.has_value(); });
    const bool has_drawn_walls = count("# % █") > 0;
    if (count("inf") > 0 ||
        (count("0") == 0 && (spelling == Spelling::Letters || has_drawn_walls))) {
      for (Symbol& symbol : table_.symbols) {
        if (symbol.number > 0) symbol.usual = kMeansValue;
      }
      give("inf", kMeansWall);
      // Among costs, 0 is no more likely to be free than a wall.
      if (numbers > 1) give("0", std::nullopt);
      if (count("1") > 0 && count(".") > 0 && !has_drawn_walls) of_ones_among_dots(numbers == 1);
      return;
    }
    const bool has_ends = count("2") == 1 && count("3") == 1 && count("S s G g") == 0 &&
                          count("0") > 0 && numbers == 3 + (count("1") > 0);
    if (count("0") > 0 || numbers == 1) give("1", kMeansWall);
    if (has_ends) give("2", kMeansStart);
    if (has_ends) give("3", kMeansGoal);
  }

  // A spreadsheet in which only the walls are filled in.
  void of_empty_cells() {
    Symbol* empty = table_.find("");
    if (empty == nullptr || count("0 . -") > 0 ||
        std::ranges::count(table_.symbols, kMeansValue, &Symbol::usual) > 0)
      return;
    empty->usual = kMeansFree;
    table_.notes.emplace_back("Empty cells are taken for free.");
  }

 private:
  // Dots cost 1 already, and many games write their walls so.
  void of_ones_among_dots(bool is_the_only_number) {
    if (is_the_only_number) give("1", kMeansWall);
    table_.notes.emplace_back(is_the_only_number
                                  ? "1 is taken for a wall."
                                  : "Digits are taken for costs, so 1 is a free cell and no wall.");
  }

  std::size_t count(std::string_view symbols) {
    std::size_t total = 0;
    for (const std::string_view text : split(symbols, " ")) {
      if (const Symbol* symbol = table_.find(text)) total += symbol->count;
    }
    return total;
  }

  void give(std::string_view symbols, std::optional<Meaning> meaning) {
    for (const std::string_view text : split(symbols, " ")) {
      if (Symbol* symbol = table_.find(text)) symbol->usual = meaning;
    }
  }

  SymbolTable& table_;
};

}  // namespace

void follow_conventions(SymbolTable& table, Spelling spelling) {
  Conventions conventions(table);
  conventions.of_letters();
  conventions.of_numbers(spelling);
  conventions.of_ends();
  conventions.of_pacman();
  conventions.of_empty_cells();
}

bool is_wall_letter(std::string_view letter) {
  // UTF-8 sorts as its letters do. These are the lines for drawing boxes, and the solid blocks.
  const bool is_drawn = letter.size() == 3 && letter >= "─" && letter <= "▐";
  return is_drawn || letter == "#" || letter == "%" || letter == "X" || letter == "x" ||
         letter == "▓" || letter == "■";
}

bool is_prose(std::string_view line) {
  std::set<char> word;
  for (const char letter : line.substr(0, 200)) {
    const bool is_small = letter >= 'a' && letter <= 'z';
    if (!is_small && (letter < 'A' || letter > 'Z')) word.clear();
    if (is_small || (letter >= 'A' && letter <= 'Z')) word.insert(letter);
    if (is_small && word.size() >= 3) return true;
  }
  return false;
}

std::string note_on_sizes(const std::vector<int>& numbers, const Grid& cells) {
  const auto has = [&](int side) { return contains(numbers, side); };
  const bool fits = numbers.size() == 1 ? has(cells.width()) || has(cells.height())
                                        : has(cells.width()) && has(cells.height());
  if (fits) return "The numbers above the rows are taken for the map's size.";
  return fmt::format(
      "The numbers above the rows, {}, are passed over. They are not the map's size, {} by {}.",
      fmt::join(numbers, " and "), cells.width(), cells.height());
}

std::string note_on_caption(std::string_view text, int line) {
  return fmt::format("Line {}, {}, is taken for a title or a header, and passed over.", line,
                     in_quotes(text));
}

}  // namespace pathscope
