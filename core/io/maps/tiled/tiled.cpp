// Which layers of a Tiled map are read together, and by which rule their tiles become walls.
#include "io/maps/tiled/tiled.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/tiled/drawing/tiled_painter.hpp"
#include "io/maps/tiled/tiled_questions.hpp"

namespace pathscope {
namespace tiled {
namespace {

// A tileset is often shared with other maps, so its shapes count only where this map uses them.
bool uses_collision_shapes(const Level& level) {
  if (!level.tilesets.has_collision_shapes()) return false;
  bool found = false;
  for (const TileLayer& layer : level.layers.of_tiles) {
    layer.each_tile(
        [&](Cell, GlobalId id) { found = found || level.tilesets.tile(id).collides_by_shapes(); });
  }
  return found;
}

bool has_colliding_objects(const ObjectLayer& layer) {
  return std::ranges::any_of(layer.objects, [&](const Object& object) {
    return object.properties.over(layer.properties).collides == true;
  });
}

// Whether the layers become one map, without the user's choice of a layer.
bool merges_layers(const Level& level) {
  const auto& [of_tiles, of_objects] = level.layers;
  if (of_tiles.size() == 1 || of_tiles.size() + of_objects.size() == 1) return false;
  const auto collides = [](const TileLayer& layer) { return layer.properties.collides == true; };
  return (!of_tiles.empty() && level.tilesets.has_colliding_tiles()) ||
         std::ranges::any_of(of_tiles, collides) ||
         std::ranges::any_of(of_objects, has_colliding_objects) || uses_collision_shapes(level);
}

void note_other_layers(SymbolTable& table, std::size_t count) {
  if (count > 0)
    table.notes.push_back(fmt::format("Passed over: {}.", counted(count, "other layer")));
}

void note_object_layers(SymbolTable& table, const Level& level) {
  const auto& layers = level.layers.of_objects;
  auto layer = std::ranges::find_if(layers, is_named_like_a_wall, &ObjectLayer::name);
  if (layer == layers.end()) layer = layers.begin();
  if (layer == layers.end() || has_colliding_objects(*layer)) return;
  const std::string hint = fmt::format("If objects are the walls, choose their layer, such as {}",
                                       in_quotes(layer->name));
  table.notes.push_back(hint + ".");
  if (!table.doubt.empty()) table.flags_for_doubt += fmt::format(". {}, with --layer", hint);
}

SymbolTable table_by_properties(Painting painting, const GridChoices& choices) {
  painting.table.notes.emplace_back(
      "Tiles with the property collides, or with collision shapes, are taken for walls.");
  return with_stated_meanings(std::move(painting), choices);
}

SymbolTable table_of_all_layers(const Level& level, const GridChoices& choices) {
  Painter painter(level, choices.cells);
  const bool asks_by_name = !level.tilesets.has_colliding_tiles();
  for (const TileLayer& layer : level.layers.of_tiles) painter.paint_tiles(layer, asks_by_name);
  painter.paint_colliding_objects();
  SymbolTable table = table_by_properties(painter.finish(), choices);
  note_object_layers(table, level);
  return table;
}

// Whether the tiles that say nothing are free, because the file marks its walls.
bool marks_its_walls(const Level& level, const TileLayer& layer, const Painting& painting) {
  const bool is_only_layer = level.layers.of_tiles.size() == 1;
  const bool shows_walls = std::ranges::any_of(painting.brushes, [](const Brush& brush) {
    return brush.meaning == kMeansWall || (!brush.is_assumed && !brush.doubt.empty());
  });
  // A layer that is chosen though none of its tiles collides is meant as a layer of walls.
  if (level.tilesets.has_colliding_tiles()) return is_only_layer || shows_walls;
  return shows_walls && !is_named_like_a_wall(layer.name) &&
         (is_named_like_a_floor(layer.name) || painting.brushes.front().number != 0 ||
          uses_collision_shapes(level));
}

SymbolTable table_of_every_tile(Painting painting, const TileLayer& layer,
                                const GridChoices& choices) {
  // A floor of one tile that fills the map has no other useful reading.
  if (painting.brushes.size() == 1 && is_named_like_a_floor(layer.name) &&
      !choices.floor_plan.invert)
    return with_stated_meanings(std::move(painting), choices);
  if (std::ranges::any_of(painting.brushes, &Brush::is_assumed))
    painting.table.notes.emplace_back(
        "Unless you say otherwise, every tile of the layer is a wall.");
  for (Brush& brush : painting.brushes) {
    if (brush.is_assumed) brush.meaning = kMeansWall;
  }
  return with_assumed_walls(std::move(painting), layer.name, choices);
}

SymbolTable table_of_tiles(const Level& level, const TileLayer& layer, const GridChoices& choices) {
  const bool is_only_layer = level.layers.of_tiles.size() == 1;
  Painter painter(level, choices.cells);
  painter.paint_tiles(layer, false);
  if (is_only_layer) painter.paint_colliding_objects();
  Painting painting = painter.finish();
  const bool is_by_properties = marks_its_walls(level, layer, painting);
  SymbolTable table = is_by_properties ? table_by_properties(std::move(painting), choices)
                                       : table_of_every_tile(std::move(painting), layer, choices);
  note_other_layers(table, level.layers.of_tiles.size() - 1);
  if (is_only_layer) note_object_layers(table, level);
  return table;
}

SymbolTable table_of_objects(const Level& level, const ObjectLayer& layer,
                             const GridChoices& choices) {
  Painter painter(level, choices.cells);
  painter.paint_objects(layer);
  SymbolTable table = with_assumed_walls(painter.finish(), layer.name, choices);
  note_other_layers(table, level.layers.of_tiles.size() + level.layers.of_objects.size() - 1);
  return table;
}

// The layers of tiles are counted first.
SymbolTable table_of_layer(const Level& level, std::size_t index, const GridChoices& choices) {
  const auto& [of_tiles, of_objects] = level.layers;
  return index < of_tiles.size()
             ? table_of_tiles(level, of_tiles[index], choices)
             : table_of_objects(level, of_objects[index - of_tiles.size()], choices);
}

}  // namespace
}  // namespace tiled

bool looks_like_tiled(const Json& tree) {
  return tree.find("layers") != nullptr &&
         (tree.find("tilewidth") != nullptr || tree.find("orientation") != nullptr);
}

GridFile read_tiled(const Json& tree, const std::filesystem::path& path) {
  const auto level = std::make_shared<const tiled::Level>(tree, path);
  const bool merges = tiled::merges_layers(*level);
  GridFile file = {[level, merges](const GridChoices& choices, std::size_t index) {
    if (merges && index == 0) return tiled::table_of_all_layers(*level, choices);
    return tiled::table_of_layer(*level, merges ? index - 1 : index, choices);
  }};
  if (merges) file.layers.emplace_back("All layers");
  for (const auto& layer : level->layers.of_tiles) file.layers.push_back(layer.name);
  for (const auto& layer : level->layers.of_objects) file.layers.push_back(layer.name);
  file.prefers_first = merges || level->layers.of_tiles.size() == 1;
  number_twins(file.layers);
  return file;
}

}  // namespace pathscope
