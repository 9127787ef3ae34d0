#include "io/maps/ldtk.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

void name_ldtk_values(const Json& project, const std::string& layer, SymbolTable& table) {
  const Json* definitions = project.find("defs");
  if (definitions == nullptr) return;
  for (const Json& definition : definitions->items_at("layers")) {
    if (definition.at("identifier").text() != layer) continue;
    for (const Json& value : definition.items_at("intGridValues")) {
      Symbol* symbol =
          value.find("value") != nullptr ? table.find(value.at("value").spelling()) : nullptr;
      if (symbol != nullptr && value.find("identifier") != nullptr)
        symbol->remark = value.at("identifier").text();
    }
  }
}

SymbolTable read_int_grid(const Json& layer) {
  const int width = layer.at("__cWid").whole();
  const int height = layer.at("__cHei").whole();
  check_map_size(width, height, layer.line());
  const auto& values = layer.at("intGridCsv").items();
  if (std::ssize(values) != std::int64_t{width} * height)
    layer.at("intGridCsv")
        .reject(fmt::format("has {} for {} by {} cells", counted(values.size(), "value"), width,
                            height));
  SymbolIndex index;
  Grid cells(width, height);
  for (int cell = 0; cell < width * height; ++cell)
    cells.set({cell % width, cell / width}, index.of_number(values[cell].whole()));
  SymbolTable table = index.table_of(std::move(cells));
  for (Symbol& symbol : table.symbols) symbol.usual = symbol.number == 0 ? kMeansFree : kMeansWall;
  if (table.symbols.size() > 2)
    table.notes.emplace_back("Unless you say otherwise, every value but 0 is a wall.");
  return table;
}

}  // namespace

bool looks_like_ldtk(const Json& tree) {
  return tree.find("__header__") != nullptr || tree.find("layerInstances") != nullptr ||
         (tree.find("levels") != nullptr && tree.find("defs") != nullptr);
}

GridFile read_ldtk(const Json& tree) {
  const auto project = std::make_shared<const Json>(tree);
  std::vector<const Json*> levels;
  if (tree.find("layerInstances") != nullptr) levels.push_back(project.get());
  for (const Json& level : project->items_at("levels")) levels.push_back(&level);
  for (const Json& world : project->items_at("worlds")) {
    for (const Json& level : world.items_at("levels")) levels.push_back(&level);
  }
  GridFile file;
  // Each IntGrid layer, with the number of other layers in its level.
  std::vector<std::pair<const Json*, std::size_t>> grids;
  for (const Json* level : levels) {
    if (level->find("externalRelPath") != nullptr && level->find("layerInstances") == nullptr)
      throw input_error(
          "this LDtk project keeps its levels in files of their own; open one, such as {}",
          in_quotes(level->at("externalRelPath").text()));
    const auto& layers = level->items_at("layerInstances");
    for (const Json& layer : layers) {
      if (layer.at("__type").text() != "IntGrid") continue;
      file.layers.push_back(
          fmt::format("{}/{}", level->at("identifier").text(), layer.at("__identifier").text()));
      grids.emplace_back(&layer, layers.size() - 1);
    }
  }
  if (grids.empty())
    throw InputError("is an LDtk project without an IntGrid layer, and only those are read");
  number_twins(file.layers);
  file.read = [project, grids](const GridChoices&, std::size_t index) {
    const auto [layer, others] = grids[index];
    SymbolTable table = read_int_grid(*layer);
    name_ldtk_values(*project, layer->at("__identifier").text(), table);
    if (others > 0)
      table.notes.push_back(
          fmt::format("Passed over: {} of this level.", counted(others, "other layer")));
    return table;
  };
  return file;
}

}  // namespace pathscope
