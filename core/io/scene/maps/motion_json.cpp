#include <fmt/format.h>

#include "io/json/json_parameters.hpp"
#include "io/scene/maps/map_json.hpp"

namespace pathscope {
namespace {

Path points_from_json(const Json& json, std::size_t least) {
  if (json.items().size() < least) json.reject(fmt::format("needs at least {} points", least));
  return list_from_json(&json, &Json::point);
}

Json source_to_json(const ForceSource& source) {
  return with_parameters(Json::object().add("at", source.at), source_parameters(), source);
}
Json extra_agent_to_json(const ExtraAgent& extra_agent) {
  return Json::object().add("start", extra_agent.start).add("goal", extra_agent.goal);
}
Json mover_to_json(const Mover& mover) {
  return with_parameters(Json::object().add("route", mover.route), mover_parameters(), mover);
}

ForceSource source_from_json(const Json& json) {
  ForceSource source = {json.at("at").point()};
  read_parameters(source_parameters(), json, source, {"at"});
  return source;
}

ExtraAgent extra_agent_from_json(const Json& json) {
  json.allow_only({"start", "goal"});
  return {json.at("start").point(), json.at("goal").point()};
}

Mover mover_from_json(const Json& json) {
  Mover mover = {points_from_json(json.at("route"), 2)};
  read_parameters(mover_parameters(), json, mover, {"route"});
  return mover;
}

}  // namespace

Json shape_to_json(const Shape& shape) {
  if (shape.kind == Shape::Kind::Circle)
    return Json::object().add("circle", shape.points.front()).add("radius", shape.radius);
  return Json::object().add(shape.kind == Shape::Kind::Rectangle ? "rectangle" : "polygon",
                            shape.points);
}

Shape shape_from_json(const Json& json) {
  if (const Json* middle = json.find("circle")) {
    json.allow_only({"circle", "radius"});
    const Json& radius = json.at("radius");
    if (radius.number() < 0 || radius.number() > 1e6) radius.reject("must be from 0 to 1,000,000");
    return Shape::circle(middle->point(), radius.number());
  }
  if (const Json* corners = json.find("rectangle")) {
    json.allow_only({"rectangle"});
    if (corners->items().size() != 2) corners->reject("needs two opposite corners");
    return {Shape::Kind::Rectangle, points_from_json(*corners, 2)};
  }
  json.allow_only({"circle", "rectangle", "polygon"});
  return {Shape::Kind::Polygon, points_from_json(json.at("polygon"), 3)};
}

Json field_to_json(const FieldScene& field) {
  Json json = with_parameters(Json::object(), field_parameters(), field);
  add_list(json, "sources", field.sources, source_to_json);
  add_list(json, "agents", field.extra_agents, extra_agent_to_json);
  add_list(json, "movers", field.movers, mover_to_json);
  return json;
}

FieldScene field_from_json(const Json& json) {
  FieldScene field;
  read_parameters(field_parameters(), json, field, {"sources", "agents", "movers"});
  field.sources = list_from_json(json.find("sources"), source_from_json);
  field.extra_agents = list_from_json(json.find("agents"), extra_agent_from_json);
  field.movers = list_from_json(json.find("movers"), mover_from_json);
  return field;
}

}  // namespace pathscope
