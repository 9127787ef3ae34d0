// All that a Tiled map holds, before any of it is taken for a wall.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/maps/tiled/tiled_layers.hpp"

namespace pathscope::tiled {

// Its parts point into each other, so it cannot be copied.
struct Level {
  // Tilesets and templates are looked for beside `path`. Throws InputError.
  Level(Json map, const std::filesystem::path& path);
  Level(const Level&) = delete;

  Json tree;
  Projection projection;
  TilesetStore store;
  TilesetList tilesets;
  // Leaves out the start, the goal, objects without area, and object layers that are then empty.
  LayerLists layers;

  Cell origin;  // Tiled's coordinates of our cell (0, 0)
  Cell size;
  std::optional<Cell> start;
  std::optional<Cell> goal;
  std::size_t objects_without_use = 0;
  std::vector<std::string> notes;  // these apply whichever layer is chosen
};

}  // namespace pathscope::tiled
