#include "io/maps/tiled/tiled_objects.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/tiled/tiled_values.hpp"

namespace pathscope::tiled {
namespace {

ObjectEntry read_entry(const Json& object, const TilesetList& tilesets) {
  ObjectEntry entry = {text_at(object, "name"), class_of(object),
                       read_properties(object.find("properties")),
                       pair_at(object, "width", "height")};
  if (object.find("rotation") != nullptr) entry.rotation = number_at(object, "rotation");
  entry.form = read_form(object);
  if (const Json* gid = object.find("gid")) {
    const GlobalId id = GlobalId::of(parse_real(gid->spelling()));
    if (id.number() != 0) entry.tile = tilesets.tile(id);
  }
  return entry;
}

void inherit_from_template(ObjectEntry& entry, const ObjectEntry& base) {
  if (entry.name.empty()) entry.name = base.name;
  if (entry.class_name.empty()) entry.class_name = base.class_name;
  entry.properties = entry.properties.over(base.properties);
  if (entry.size.x <= 0 || entry.size.y <= 0) entry.size = base.size;
  if (!entry.rotation) entry.rotation = base.rotation;
  if (!entry.form) entry.form = base.form;
  if (!entry.tile) entry.tile = base.tile;
}

void inherit_from_tile(ObjectEntry& entry, const Tile& tile) {
  if (entry.class_name.empty()) entry.class_name = tile.class_name;
  entry.properties = entry.properties.over(tile.properties);
  if (entry.size.x == 0) entry.size.x = tile.size.x;
  if (entry.size.y == 0) entry.size.y = tile.size.y;
}

// The box in which a tile object is drawn, in pixels from its position.
Bounds image_box(const ObjectEntry& entry, const Projection& projection) {
  const Point usual_anchor = {projection.is_isometric() ? 0.5 : 0, 1};
  const Point corner = -entry.tile->tileset->anchor.value_or(usual_anchor) * entry.size;
  return {corner, corner + entry.size};
}

// An image stands upright on an isometric map, so it takes up only the diamond at its foot.
Path ground_under_image(const ObjectEntry& entry, const Projection& projection) {
  const Point size = entry.tile->tile->size;
  Path image = entry.tile->drawn({{{0, 0}, {size.x, 0}, size, {0, size.y}}},
                                 image_box(entry, projection))[0];
  if (!projection.is_isometric()) return image;
  const Bounds box = bounds_of(image);
  const double rise = (box.max.x - box.min.x) / projection.tile_size().x * projection.tile_size().y;
  return {{box.middle().x, box.max.y},
          {box.min.x, box.max.y - rise / 2},
          {box.middle().x, box.max.y - rise},
          {box.max.x, box.max.y - rise / 2}};
}

Object placed_object(const ObjectEntry& entry, Point position, const Projection& projection) {
  const auto on_map = [&](Outlines outlines) {
    for (Path& outline : outlines) outline = rotated(outline, entry.rotation.value_or(0));
    return in_cells(std::move(outlines), position, projection);
  };
  const Form form = entry.form.value_or(Form());
  Object object = {entry.name, entry.class_name, entry.properties};
  object.outlines = on_map({entry.tile ? ground_under_image(entry, projection)
                                       : outline_of(form, entry.size, projection)});
  object.middle = bounds_of(object.outlines[0]).middle();
  object.is_line = form.kind == Form::Kind::Line;
  if (!form.has_area(entry.size)) object.outlines.clear();
  if (!entry.tile) return object;
  object.missing_tileset = entry.tile->tileset->missing_file;
  if (entry.tile->collides_by_shapes() && entry.properties.collides != false) {
    object.outlines =
        on_map(entry.tile->drawn(entry.tile->tile->collision_shapes, image_box(entry, projection)));
    object.properties.collides = true;
  }
  return object;
}

}  // namespace

ObjectReader::ObjectReader(std::filesystem::path map, const Projection& projection,
                           const TilesetList& tilesets, TilesetStore& store, LinkedFiles& files)
    : map_(std::move(map)),
      projection_(projection),
      tilesets_(tilesets),
      store_(store),
      files_(files) {}

Object ObjectReader::read(const Json& object, Point offset) {
  ObjectEntry entry = read_entry(object, tilesets_);
  if (const std::string name = text_at(object, "template"); !name.empty()) {
    const ObjectEntry* base = template_named(name);
    if (base == nullptr) return {.properties = entry.properties, .missing_template = name};
    inherit_from_template(entry, *base);
  }
  if (entry.tile) inherit_from_tile(entry, *entry.tile->tile);
  const Point position = offset + projection_.from_object_units(pair_at(object, "x", "y"));
  Object placed = placed_object(entry, position, projection_);
  // Each user of a template or a tile gets a copy of its texts and corners.
  work_.spend(static_cast<double>(placed.name.size() + placed.class_name.size() +
                                  placed.missing_tileset.size() +
                                  (entry.form ? entry.form->corners.size() : 0)));
  work_.spend_on(placed.outlines);
  return placed;
}

const ObjectEntry* ObjectReader::template_named(const std::string& name) {
  const LinkedFile* file = files_.find(map_, name);
  if (file == nullptr) return nullptr;
  if (const auto known = templates_.find(file); known != templates_.end()) return &known->second;
  ObjectEntry entry = naming_file(file->path.string(), [&] {
    const Json& object = file->tree.at("object");
    if (object.find("template") != nullptr)
      throw InputError("is a template that names another template, which Tiled never writes");
    // A template numbers its tile by a tileset of its own.
    TilesetList tilesets;
    if (const Json* tileset = file->tree.find("tileset"))
      store_.add_to(tilesets, *tileset, file->path, files_);
    return read_entry(object, tilesets);
  });
  return &templates_.emplace(file, std::move(entry)).first->second;
}

}  // namespace pathscope::tiled
