// Turns Tiled's XML into the tree that its JSON has, so that one reader serves both.
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/text/xml.hpp"

namespace pathscope {
namespace {

// The oldest files have an element for each tile.
std::string tile_data(pugi::xml_node holder) {
  std::string text = holder.child_value();
  for (const pugi::xml_node tile : holder.children("tile"))
    text.append(tile.attribute("gid").as_string("0")).append(",");
  return text;
}

Json polygon_corners(std::string_view points) {
  const auto numbers = split(points, ", \t\r\n");
  Json corners = Json::list();
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2)
    corners.add(
        Json::object().add("x", std::string(numbers[at])).add("y", std::string(numbers[at + 1])));
  return corners;
}

Json with_attributes(Json json, pugi::xml_node element) {
  for (const pugi::xml_attribute attribute : element.attributes())
    json.add(attribute.name(), attribute.value());
  return json;
}

Json attributes_of(pugi::xml_node element) {
  return with_attributes(Json::object(), element);
}

// Adds the list of the children that have that name.
template <class Convert>
void add_children(Json& json, const char* key, pugi::xml_node holder, const char* name,
                  Convert convert) {
  Json list = Json::list();
  for (const pugi::xml_node child : holder.children(name)) list.add(convert(child));
  if (!list.items().empty()) json.add(key, std::move(list));
}

// A value of several lines is the element's text.
Json property_tree(pugi::xml_node property) {
  Json json = attributes_of(property);
  if (property.attribute("value").empty()) json.add("value", property.child_value());
  return json;
}

Json attributes_and_properties(pugi::xml_node element) {
  Json json = attributes_of(element);
  add_children(json, "properties", element.child("properties"), "property", property_tree);
  return json;
}

Json object_tree(pugi::xml_node object) {
  Json json = attributes_and_properties(object);
  for (const char* form : {"ellipse", "capsule", "point", "text"}) {
    if (!object.child(form).empty()) json.add(form, true);
  }
  for (const char* form : {"polygon", "polyline"}) {
    if (!object.child(form).empty())
      json.add(form, polygon_corners(object.child(form).attribute("points").value()));
  }
  return json;
}

Json object_layer_tree(pugi::xml_node layer) {
  Json json = attributes_and_properties(layer);
  add_children(json, "objects", layer, "object", object_tree);
  return json;
}

Json tile_layer_tree(pugi::xml_node layer) {
  const pugi::xml_node data = layer.child("data");
  Json json = with_attributes(attributes_and_properties(layer), data);
  json.add("type", "tilelayer");
  if (!data.empty() && data.child("chunk").empty()) json.add("data", tile_data(data));
  add_children(json, "chunks", data, "chunk", [](pugi::xml_node chunk) {
    return std::move(attributes_of(chunk).add("data", tile_data(chunk)));
  });
  return json;
}

Json tile_tree(pugi::xml_node tile) {
  Json json = attributes_and_properties(tile);
  json.add("imagewidth", tile.child("image").attribute("width").as_string("0"));
  json.add("imageheight", tile.child("image").attribute("height").as_string("0"));
  if (const pugi::xml_node shapes = tile.child("objectgroup"); !shapes.empty())
    json.add("objectgroup", object_layer_tree(shapes));
  return json;
}

Json tileset_tree(pugi::xml_node tileset) {
  Json json = attributes_of(tileset);
  for (const char* name : {"tileoffset", "grid"}) {
    if (!tileset.child(name).empty()) json.add(name, attributes_of(tileset.child(name)));
  }
  add_children(json, "tiles", tileset, "tile", tile_tree);
  return json;
}

// A group of layers, or the map itself.
Json group_tree(const Xml& xml, pugi::xml_node group, int depth) {
  if (depth > 64) throw InputError("the map is nested more than 64 deep", xml.line_of(group));
  Json layers = Json::list();
  for (const pugi::xml_node child : group.children()) {
    const std::string_view name = child.name();
    if (name == "layer") layers.add(tile_layer_tree(child));
    if (name == "objectgroup") layers.add(object_layer_tree(child));
    if (name == "group") layers.add(group_tree(xml, child, depth + 1));
  }
  return std::move(attributes_and_properties(group).add("layers", std::move(layers)));
}

Json template_tree(pugi::xml_node root) {
  Json json = Json::object();
  if (!root.child("tileset").empty()) json.add("tileset", tileset_tree(root.child("tileset")));
  if (!root.child("object").empty()) json.add("object", object_tree(root.child("object")));
  return json;
}

}  // namespace

Json tiled_tree(const Xml& xml) {
  const std::string_view name = local_name(xml.root());
  if (name == "tileset") return tileset_tree(xml.root());
  if (name == "template") return template_tree(xml.root());
  Json map = group_tree(xml, xml.root(), 0);
  add_children(map, "tilesets", xml.root(), "tileset", tileset_tree);
  return map;
}

}  // namespace pathscope
