#include "io/maps/grids/open_grid.hpp"

#include "io/maps/arrays/npy.hpp"
#include "io/maps/grids/letter_rows.hpp"
#include "io/maps/grids/line_maze.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/maps/grids/wall_doubts.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {
namespace {

// For a file that holds a single grid.
Loaded open_with(Format format, const FileSource& source,
                 const std::function<SymbolTable(std::string_view)>& read) {
  GridFile file = {
      [text = source.text, read](const GridChoices&, std::size_t) { return read(*text); }};
  return open_grid(format, std::move(file), source.options());
}

SymbolTable read_text_map(std::string_view text) {
  const EndTerrains under = take_end_terrains(text);
  SymbolTable table = read_letter_grid(text);
  std::tie(table.under_start, table.under_goal) = std::pair(under.start, under.goal);
  return table;
}

}  // namespace

void settle_grid(Loaded& loaded, SymbolTable table) {
  const GridChoices& choices = loaded.choices;
  const Meanings meanings = meanings_of(table, choices.cells, choices.floor_plan.invert);
  std::vector<std::string> notes = table.notes;
  loaded.assumptions = table.assumptions;
  std::ranges::move(notes_on_meanings(table, choices.cells, meanings), std::back_inserter(notes));
  if (loaded.format == Format::TextMap && table.find("0") != nullptr)
    loaded.format = Format::Matrix;
  loaded.takes_one_for_wall = choices.cells.empty() && !choices.floor_plan.invert &&
                              table.symbols.size() == 2 && table.symbols[0].text == "0" &&
                              table.symbols[1].text == "1" &&
                              (loaded.format == Format::Matrix || loaded.format == Format::Npy);
  const EndTerrains under = {table.under_start, table.under_goal};
  MapScene read = scene_of_table(std::move(table), meanings);
  if (read.start && under.start) read.grid.set(*read.start, *under.start);
  if (read.goal && under.goal) read.grid.set(*read.goal, *under.goal);
  GridWorld& map = loaded.scene.map();
  map.grid = std::move(read.grid);
  loaded.takes_one_for_wall &= !is_walled_in(map.grid);
  if (!map.start) map.start = read.start;
  if (!map.goal) map.goal = read.goal;
  loaded.notes.insert(loaded.notes.end(), notes.begin(), notes.end());
  loaded.unsettled = nullptr;
}

Loaded open_grid(Format format, GridFile file, const LoadOptions& options) {
  Loaded loaded = {format, {}};
  loaded.choices = options.choices;
  loaded.has_symbols = true;
  const bool may_ask = options.ask != Ask::Never;
  if (!may_ask ||
      (options.ask != Ask::Always && !file.picture && !file.needs_layer(loaded.choices))) {
    SymbolTable table = file.table(loaded.choices);
    const Meanings meanings =
        meanings_of(table, loaded.choices.cells, loaded.choices.floor_plan.invert);
    const bool is_all_wall =
        meanings.size() > 1 && std::ranges::count(meanings, kMeansWall) == std::ssize(meanings);
    if (!may_ask || (!is_all_wall && !open_question(table, meanings))) {
      settle_grid(loaded, std::move(table));
      return loaded;
    }
  }
  loaded.unsettled = std::make_shared<const GridFile>(std::move(file));
  return loaded;
}

Loaded open_npy(const FileSource& source) {
  return open_with(Format::Npy, source, read_npy);
}

Loaded open_literal(const FileSource& source, const Literals& literals) {
  GridFile file = {[text = source.text, literals](const GridChoices& choices, std::size_t layer) {
    SymbolTable table = read_literal(*text, literals, layer);
    if (!choices.floor_plan.invert) doubt_walls_by_comments(*text, table);
    return table;
  }};
  for (const Literal& list : literals.grids)
    file.layers.push_back(list.name.empty() ? "list" : list.name);
  number_twins(file.layers);
  return open_grid(Format::Matrix, std::move(file), source.options());
}

Loaded open_moving_ai_map(const FileSource& source) {
  if (source.options().choices != GridChoices() || source.options().ask == Ask::Always)
    return open_with(Format::MovingAiMap, source, moving_ai_symbols);
  // These are the largest maps, and this way is several times as fast.
  Loaded loaded = {Format::MovingAiMap, {}};
  loaded.scene.map().grid = read_moving_ai_map(*source.text);
  loaded.has_symbols = true;
  return loaded;
}

Loaded open_text_grid(const FileSource& source) {
  const std::string& text = *source.text;
  if (looks_like_pyamaze(text)) return open_with(Format::Matrix, source, read_pyamaze);
  if (tells_end_terrains(text) || !looks_like_matrix(text))
    return open_with(Format::TextMap, source, read_text_map);
  const LoadOptions& options = source.options();
  // Decide once whether the first row is headings: it may need a question, and must not change when
  // the symbols get other meanings.
  const bool has_costs =
      std::ranges::count(options.choices.cells, kMeansValue, &CellRule::meaning) > 0;
  const bool has_numbering = options.table.has_headings ? *options.table.has_headings
                                                        : numbers_its_columns(text, has_costs);
  return open_with(Format::Matrix, source, [has_numbering](std::string_view rows) {
    return read_matrix(rows, has_numbering);
  });
}

}  // namespace pathscope
