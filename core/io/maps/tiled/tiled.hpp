// Maps of the level editor Tiled, as XML (.tmx) or JSON (.tmj).
#pragma once

#include <filesystem>

#include "io/json/json.hpp"
#include "io/maps/grids/grid_file.hpp"

namespace pathscope {

class Xml;

bool looks_like_tiled(const Json& tree);

// A map, a tileset or a template in XML, as the tree that its JSON form has.
Json tiled_tree(const Xml& xml);

// Its tilesets and templates are looked for beside `path`, which may be empty.
GridFile read_tiled(const Json& tree, const std::filesystem::path& path);

// Writes a .tmx map with a tile for the walls and one for each cost, and objects for the start and
// the goal.
std::string to_tmx(const MapScene& scene);

}  // namespace pathscope
