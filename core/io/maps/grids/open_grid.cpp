#include "io/maps/grids/open_grid.hpp"

#include "io/maps/arrays/npy.hpp"
#include "io/maps/grids/letter_rows.hpp"
#include "io/maps/grids/line_maze.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/maps/grids/wall_doubts.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {
namespace {

GridFile file_read_by(SharedText text, SymbolTable (*read)(std::string_view)) {
  return {[text = std::move(text), read](const GridChoices&, std::size_t) { return read(*text); }};
}

}  // namespace

SymbolTable read_text_map(std::string_view text) {
  const EndTerrains under = take_end_terrains(text);
  SymbolTable table = read_letter_grid(text);
  std::tie(table.under_start, table.under_goal) = std::pair(under.start, under.goal);
  return table;
}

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
  Scene scene = scene_of_table(std::move(table), meanings);
  if (scene.map().start && under.start) scene.map().grid.set(*scene.map().start, *under.start);
  if (scene.map().goal && under.goal) scene.map().grid.set(*scene.map().goal, *under.goal);
  loaded.scene.map().grid = std::move(scene.map().grid);
  loaded.takes_one_for_wall &= !is_walled_in(loaded.scene.map().grid);
  if (!loaded.scene.map().start) loaded.scene.map().start = scene.map().start;
  if (!loaded.scene.map().goal) loaded.scene.map().goal = scene.map().goal;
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

Loaded open_npy(const SharedText& bytes, const LoadOptions& options) {
  return open_grid(Format::Npy, file_read_by(bytes, read_npy), options);
}

Loaded open_picture_grid(Picture read, const LoadOptions& options) {
  const auto picture = std::make_shared<const Picture>(std::move(read));
  return open_grid(
      Format::Picture,
      {.read = [picture](const GridChoices& choices,
                         std::size_t) { return symbols_of(*picture, choices.floor_plan); },
       .picture = picture},
      options);
}

Loaded open_literal(const SharedText& text, const Literals& literals, const LoadOptions& options) {
  GridFile file = {[text, literals](const GridChoices& choices, std::size_t layer) {
    SymbolTable table = read_literal(*text, literals, layer);
    if (!choices.floor_plan.invert) doubt_walls_by_comments(*text, table);
    return table;
  }};
  for (const Literal& list : literals.grids)
    file.layers.push_back(list.name.empty() ? "list" : list.name);
  number_twins(file.layers);
  return open_grid(Format::Matrix, std::move(file), options);
}

Loaded open_moving_ai_map(const SharedText& text, const LoadOptions& options) {
  if (options.choices != GridChoices() || options.ask == Ask::Always)
    return open_grid(Format::MovingAiMap, file_read_by(text, moving_ai_symbols), options);
  // These are the largest maps, and this way is several times as fast.
  Loaded loaded = {Format::MovingAiMap, {}};
  loaded.scene.map().grid = read_moving_ai_map(*text);
  loaded.has_symbols = true;
  return loaded;
}

Loaded open_text_grid(const SharedText& text, const LoadOptions& options) {
  if (looks_like_pyamaze(*text))
    return open_grid(Format::Matrix, file_read_by(text, read_pyamaze), options);
  if (tells_end_terrains(*text) || !looks_like_matrix(*text))
    return open_grid(Format::TextMap, file_read_by(text, read_text_map), options);
  // The user may have to say that, and it must not change with the symbols' meanings afterwards.
  const bool has_costs =
      std::ranges::count(options.choices.cells, kMeansValue, &CellRule::meaning) > 0;
  const bool has_numbering = options.table.has_headings ? *options.table.has_headings
                                                        : numbers_its_columns(*text, has_costs);
  const auto read = [text, has_numbering](const GridChoices&, std::size_t) {
    return read_matrix(*text, has_numbering);
  };
  return open_grid(Format::Matrix, {read}, options);
}

}  // namespace pathscope
