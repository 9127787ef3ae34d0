#include "io/maps/tiled/tiled_tilesets.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <glm/common.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/tiled/tiled_values.hpp"

namespace pathscope::tiled {
namespace {

std::optional<Point> anchor_named(const std::string& alignment) {
  if (alignment.empty() || alignment == "unspecified") return std::nullopt;
  Point anchor = {0.5, 0.5};
  if (alignment.ends_with("left")) anchor.x = 0;
  if (alignment.ends_with("right")) anchor.x = 1;
  if (alignment.starts_with("top")) anchor.y = 0;
  if (alignment.starts_with("bottom")) anchor.y = 1;
  return anchor;
}

// The grid on which the collision editor shows a tile.
Projection editor_grid(const Json& tileset) {
  const Json* grid = tileset.find("grid");
  if (grid == nullptr || text_at(*grid, "orientation") != "isometric")
    return {Json::object(), Point(1)};
  return {*grid, pair_at(*grid, "width", "height")};
}

// A line as a polygon without area.
Path there_and_back(const Path& line) {
  Path outline = line;
  outline.insert(outline.end(), line.rbegin(), line.rend());
  return outline;
}

Outlines collision_shapes_in(const Json& group, Point image_size, const Projection& grid) {
  // An isometric cell lies at the foot of the image, and its origin is its top corner.
  const Point origin = grid.is_isometric()
                           ? Point(grid.tile_size().x / 2, image_size.y - grid.tile_size().y)
                           : Point(0);
  Outlines shapes;
  for (const Json& object : group.items_at("objects")) {
    const Form form = read_form(object).value_or(Form());
    const Point size = pair_at(object, "width", "height");
    if (!form.has_area(size) && form.kind != Form::Kind::Line) continue;
    const Point position = grid.to_screen(grid.from_object_units(pair_at(object, "x", "y")));
    Path outline = rotated(outline_of(form, size, grid), number_at(object, "rotation"));
    for (Point& corner : outline) corner += origin + position;
    shapes.push_back(form.kind == Form::Kind::Line ? there_and_back(outline) : outline);
  }
  return shapes;
}

Tile read_tile(const Json& entry, Point usual_size, const Projection& grid) {
  Tile tile = {class_of(entry), read_properties(entry.find("properties")), usual_size};
  // A tile may have an image of its own, and may use only a part of that.
  for (const Point size :
       {pair_at(entry, "imagewidth", "imageheight"), pair_at(entry, "width", "height")}) {
    if (size.x >= 1 && size.y >= 1) tile.size = size;
  }
  if (const Json* group = entry.find("objectgroup"))
    tile.collision_shapes = collision_shapes_in(*group, tile.size, grid);
  return tile;
}

std::uint32_t id_spelled(const std::string& text) {
  return GlobalId::of(parse_real(text)).bits;
}

// Up to Tiled 1.1 the ids are keys, and the tiles' properties lie apart from the tiles.
void read_tiles(const Json& tree, Tileset& tileset) {
  const Projection grid = editor_grid(tree);
  if (const Json* tiles = tree.find("tiles")) {
    const bool has_keys = tiles->type() == Json::Type::Object;
    for (const Json& entry : has_keys ? tiles->members() : tiles->items())
      tileset.tiles[id_spelled(has_keys ? entry.key() : entry.at("id").spelling())] =
          read_tile(entry, tileset.plain_tile.size, grid);
  }
  if (const Json* properties = tree.find("tileproperties")) {
    for (const Json& entry : properties->members())
      tileset.tiles.try_emplace(id_spelled(entry.key()), tileset.plain_tile)
          .first->second.properties = read_properties(&entry);
  }
}

Tileset read_tileset(const Json& tree) {
  Tileset tileset = {.anchor = anchor_named(text_at(tree, "objectalignment")),
                     .is_drawn_at_cell_size = text_at(tree, "tilerendersize") == "grid",
                     .keeps_aspect = text_at(tree, "fillmode") == "preserve-aspect-fit"};
  if (const Json* offset = tree.find("tileoffset")) tileset.offset = pair_at(*offset, "x", "y");
  tileset.plain_tile.size = glm::max(pair_at(tree, "tilewidth", "tileheight"), 1.0);
  read_tiles(tree, tileset);
  for (const auto& [id, tile] : tileset.tiles) {
    tileset.has_colliding_tiles |= tile.properties.collides == true;
    tileset.has_collision_shapes |= !tile.collision_shapes.empty();
  }
  return tileset;
}

}  // namespace

GlobalId GlobalId::of(std::optional<double> number) {
  if (!number || *number < 0 || *number > 0xffffffff || *number != std::floor(*number))
    throw InputError("a tile's id must be a whole number from 0 up");
  return {static_cast<std::uint32_t>(*number)};
}

Outlines UsedTile::drawn(Outlines outlines, const Bounds& box) const {
  const Point size = box.max - box.min;
  Point scale = size / tile->size;
  if (tileset->keeps_aspect) scale = Point(std::min(scale.x, scale.y));
  Point middle = box.middle() + tileset->offset * scale;
  // A diagonal flip exchanges width and height, and the lower left corner stays in place.
  if (id.is_flipped_diagonally()) middle += Point((size.y - size.x) / 2);
  const Point mirror = {id.is_flipped_horizontally() ? -1 : 1, id.is_flipped_vertically() ? -1 : 1};
  for (Path& outline : outlines) {
    for (Point& corner : outline) {
      corner = (corner - tile->size / 2.0) * scale;
      if (id.is_flipped_diagonally()) std::swap(corner.x, corner.y);
      corner = middle + corner * mirror;
    }
  }
  return outlines;
}

UsedTile TilesetList::tile(GlobalId id) const {
  static const Tileset none;
  const auto after = by_first_id.upper_bound(id.number());
  if (after == by_first_id.begin()) return {id, &none, &none.plain_tile};
  const auto [first_id, tileset] = *std::prev(after);
  const auto listed = tileset->tiles.find(id.number() - first_id);
  return {id, tileset, listed != tileset->tiles.end() ? &listed->second : &tileset->plain_tile};
}

bool TilesetList::has_colliding_tiles() const {
  return std::ranges::any_of(by_first_id,
                             [](const auto& entry) { return entry.second->has_colliding_tiles; });
}

bool TilesetList::has_collision_shapes() const {
  return std::ranges::any_of(by_first_id,
                             [](const auto& entry) { return entry.second->has_collision_shapes; });
}

void TilesetStore::add_to(TilesetList& list, const Json& entry, const std::filesystem::path& naming,
                          LinkedFiles& files) {
  const std::string source = text_at(entry, "source");
  const LinkedFile* file = source.empty() ? nullptr : files.find(naming, source);
  const auto [place, is_new] = tilesets_.try_emplace(file != nullptr ? &file->tree : &entry);
  if (source.empty()) {
    place->second = read_tileset(entry);
  } else if (file == nullptr) {
    place->second.missing_file = source;
  } else if (is_new) {
    place->second = naming_file(file->path.string(), [&] { return read_tileset(file->tree); });
  }
  list.by_first_id[id_spelled(entry.at("firstgid").spelling())] = &place->second;
}

}  // namespace pathscope::tiled
