#include "io/maps/tiled/tiled_questions.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope::tiled {
namespace {

// "NavMesh_2" gives " nav mesh  ".
std::string spaced_words(std::string_view name) {
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::string words;
  for (char before = ' '; const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    if (is_capital && is_small(before)) words += ' ';
    words += is_capital || is_small(letter) ? letter : ' ';
    before = letter;
  }
  return fmt::format(" {} ", lower_case(words));
}

bool has_any_of(const std::string& words, std::string_view parts) {
  return std::ranges::any_of(split(parts, ","),
                             [&](std::string_view part) { return contains(words, part); });
}

bool has_empty_cells(const Painting& painting) {
  return painting.brushes.front().number == 0;
}

// Why the assumed walls may be no walls.
struct Doubt {
  std::string cause;
  bool covers_empty_cells = true;  // they are walls, if the layer is the floor
};

std::optional<Doubt> doubt_by_names(const Painting& painting, std::string_view layer_name) {
  const auto is_named_wall = [](const Brush& brush) {
    return brush.is_assumed && is_named_like_a_wall(brush.remark);
  };
  if (is_named_like_a_wall(layer_name)) return std::nullopt;
  if (is_named_like_a_floor(layer_name) && std::ranges::none_of(painting.brushes, is_named_wall))
    return Doubt{fmt::format("the layer {} is named like a floor", in_quotes(layer_name))};
  for (const Brush& brush : painting.brushes) {
    if (!brush.is_assumed) continue;
    if (!brush.doubt.empty()) return Doubt{brush.doubt, false};
    if (is_named_like_a_floor(brush.remark))
      return Doubt{fmt::format("{} is named like a floor", in_quotes(brush.remark))};
  }
  return std::nullopt;
}

std::optional<Doubt> doubt_by_outcome(const Painting& painting) {
  const SymbolTable& table = painting.table;
  for (const auto& [name, end] : {std::pair{"start", table.start}, {"goal", table.goal}}) {
    if (end && painting.brushes[table.cells.at(*end)].is_assumed)
      return Doubt{fmt::format("the {} would lie on a wall", name)};
  }
  const auto is_wall = [](const Brush& brush) { return brush.meaning == kMeansWall; };
  if (painting.brushes.size() > 1 && std::ranges::all_of(painting.brushes, is_wall))
    return Doubt{"every cell would be a wall"};
  return std::nullopt;
}

std::string flags_for_both_readings(const Painting& painting) {
  if (has_empty_cells(painting))
    return "If what the layer holds is the floor, add --set invert=on; if it is the walls, add "
           "--cell 0=free";
  return fmt::format(
      "If the whole layer is the floor, add --set invert=on; if only some of it is, name that, "
      "as in --cell {}=free",
      std::ranges::max_element(painting.table.symbols, {}, &Symbol::count)->text);
}

// Whoever says which symbols are free means the others as walls.
bool rules_free_some_symbol(const SymbolTable& table, const GridChoices& choices) {
  return std::ranges::any_of(table.symbols, [&](const Symbol& symbol) {
    const auto ruled = ruled_meaning(symbol, choices.cells);
    return ruled && ruled != kMeansWall && !ruled->is_mark();
  });
}

}  // namespace

bool is_named_like_a_floor(std::string_view name) {
  const std::string words = spaced_words(name);
  return has_any_of(words, " nav , navmesh, navig, walk, floor, ground, passable, road, path") &&
         !has_any_of(words, " no , non , not , un ") && !is_named_like_a_wall(name);
}

SymbolTable with_stated_meanings(Painting painting, const GridChoices& choices) {
  SymbolTable& table = painting.table;
  for (std::size_t index = 0; index < table.symbols.size(); ++index) {
    const Brush& brush = painting.brushes[index];
    if (brush.doubt.empty()) {
      table.symbols[index].usual = brush.meaning;
    } else if (!ruled_meaning(table.symbols[index], choices.cells)) {
      table.doubt = brush.doubt;
      table.flags_for_doubt =
          fmt::format("Add --cell {} or --cell {}", in_quotes(brush.remark + "=wall"),
                      in_quotes(brush.remark + "=free"));
    }
  }
  return std::move(table);
}

SymbolTable with_assumed_walls(Painting painting, std::string_view layer_name,
                               const GridChoices& choices) {
  if (std::ranges::none_of(painting.brushes, &Brush::is_assumed))
    return with_stated_meanings(std::move(painting), choices);
  std::optional<Doubt> doubt = doubt_by_names(painting, layer_name);
  if (!doubt) doubt = doubt_by_outcome(painting);
  const std::string flags = doubt ? flags_for_both_readings(painting) : "";
  const std::vector<Brush> brushes = painting.brushes;
  for (Brush& brush : painting.brushes) {
    if (brush.is_assumed) brush.doubt.clear();
  }
  SymbolTable table = with_stated_meanings(std::move(painting), choices);
  if (!doubt || choices.floor_plan.invert) return table;
  const bool are_walls = rules_free_some_symbol(table, choices);
  for (std::size_t index = 0; index < brushes.size(); ++index) {
    Symbol& symbol = table.symbols[index];
    const bool is_in_doubt =
        symbol.number == 0 ? doubt->covers_empty_cells : brushes[index].is_assumed && !are_walls;
    if (!is_in_doubt || ruled_meaning(symbol, choices.cells)) continue;
    symbol.usual.reset();
    table.doubt = doubt->cause;
    table.flags_for_doubt = flags;
  }
  return table;
}

}  // namespace pathscope::tiled
