// Tiled's objects, with what they inherit from templates and tiles.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "io/maps/tiled/tiled_tilesets.hpp"

namespace pathscope::tiled {

struct Object {
  std::string name = {};
  std::string class_name = {};
  Properties properties = {};
  Outlines outlines = {};  // in cells; none for a point, a line or a text
  Point middle = {0, 0};
  bool is_line = false;
  std::string missing_tileset = {};
  // If this is set, the object's form and place are not known.
  std::string missing_template = {};
};

// What an object's own entry says. The rest comes from its template.
struct ObjectEntry {
  std::string name;
  std::string class_name;
  Properties properties;
  Point size;
  std::optional<double> rotation = {};
  std::optional<Form> form = {};
  std::optional<UsedTile> tile = {};
};

class ObjectReader {
 public:
  // All arguments but the path must outlive the reader.
  ObjectReader(std::filesystem::path map, const Projection& projection, const TilesetList& tilesets,
               TilesetStore& store, LinkedFiles& files);

  // `offset` is that of its layer, in cells.
  Object read(const Json& object, Point offset);

 private:
  // Null if its file is not there.
  const ObjectEntry* template_named(const std::string& name);

  std::filesystem::path map_;
  const Projection& projection_;
  const TilesetList& tilesets_;
  TilesetStore& store_;
  LinkedFiles& files_;
  std::map<const LinkedFile*, ObjectEntry> templates_;
  WorkLimit work_;
};

}  // namespace pathscope::tiled
