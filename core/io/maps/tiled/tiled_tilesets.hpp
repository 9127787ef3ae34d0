// What Tiled's tilesets say about their tiles.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "io/maps/tiled/drawing/tiled_shapes.hpp"
#include "io/maps/tiled/tiled_files.hpp"
#include "io/maps/tiled/tiled_properties.hpp"

namespace pathscope::tiled {

// A tile's number among all the map's tilesets, with four high bits that say how it is flipped.
struct GlobalId {
  std::uint32_t bits = 0;

  // Throws InputError unless it is a whole number that fits.
  static GlobalId of(std::optional<double> number);

  // 0 for an empty cell.
  std::uint32_t number() const { return bits & 0x0fffffff; }
  bool is_flipped_horizontally() const { return (bits & 0x80000000) != 0; }
  bool is_flipped_vertically() const { return (bits & 0x40000000) != 0; }
  bool is_flipped_diagonally() const { return (bits & 0x20000000) != 0; }
};

struct Tile {
  std::string class_name = {};
  Properties properties = {};
  Point size = {1, 1};             // of its image
  Outlines collision_shapes = {};  // in the pixels of its image
};

struct Tileset {
  std::string missing_file = {};  // its name, if it is not there
  Point offset = {0, 0};          // in pixels, added when its tiles are drawn
  // Where an object's position lies in its image, from (0, 0) at the top left to (1, 1).
  std::optional<Point> anchor = {};
  bool is_drawn_at_cell_size = false;
  bool keeps_aspect = false;
  Tile plain_tile = {};  // stands for every tile that is not in `tiles`
  std::map<std::uint32_t, Tile> tiles = {};
  bool has_colliding_tiles = false;
  bool has_collision_shapes = false;
};

// A tile as a cell or an object uses it.
struct UsedTile {
  GlobalId id;
  const Tileset* tileset;
  const Tile* tile;

  // The property `collides` applies to the whole tile, so it overrides the shapes.
  bool collides_by_shapes() const {
    return !tile->collision_shapes.empty() && !tile->properties.collides;
  }
  // Takes outlines from the pixels of the image to those of a box in which the tile is drawn.
  Outlines drawn(Outlines outlines, const Bounds& box) const;
};

// The tilesets of a map or of a template, by their first global ids.
struct TilesetList {
  std::map<std::uint32_t, const Tileset*> by_first_id;

  UsedTile tile(GlobalId id) const;
  // Whether some tile has the property `collides`, set to true.
  bool has_colliding_tiles() const;
  bool has_collision_shapes() const;
};

// Reads tilesets and owns them.
class TilesetStore {
 public:
  // `entry` holds a tileset, or names its file relative to `naming`.
  void add_to(TilesetList& list, const Json& entry, const std::filesystem::path& naming,
              LinkedFiles& files);

 private:
  std::map<const Json*, Tileset> tilesets_;
};

}  // namespace pathscope::tiled
