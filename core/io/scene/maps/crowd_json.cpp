#include "io/json/json_parameters.hpp"
#include "io/scene/maps/map_json.hpp"

namespace pathscope {
namespace {

template <class Area>
Json area_to_json(const Area& area, const Parameters<Area>& parameters) {
  return with_parameters(Json::object().add("from", area.box.min).add("to", area.box.max),
                         parameters, area);
}

template <class Area>
Area area_from_json(const Json& json, const Parameters<Area>& parameters) {
  Area area = {Bounds::between(json.at("from").point(), json.at("to").point())};
  read_parameters(parameters, json, area, {"from", "to"});
  return area;
}

Json group_to_json(const Group& group) {
  Json json = with_parameters(Json::object(), group_parameters(), group);
  json.add("target", group.target)
      .add("mix", with_parameters(Json::object(), mix_parameters(), group.mix));
  if (group.later != Mix())
    json.add("later", with_parameters(Json::object(), mix_parameters(), group.later));
  add_list(json, "areas", group.areas,
           [](const SpawnArea& area) { return area_to_json(area, area_parameters()); });
  add_list(json, "placed", group.placed, std::identity());
  return json;
}

Group group_from_json(const Json& json) {
  Group group;
  read_parameters(group_parameters(), json, group, {"target", "mix", "later", "areas", "placed"});
  if (const Json* target = json.find("target")) group.target = target->point();
  if (const Json* mix = json.find("mix")) read_parameters(mix_parameters(), *mix, group.mix);
  if (const Json* later = json.find("later"))
    read_parameters(mix_parameters(), *later, group.later);
  group.areas = list_from_json(
      json.find("areas"), [](const Json& area) { return area_from_json(area, area_parameters()); });
  group.placed = list_from_json(json.find("placed"), &Json::point);
  return group;
}

}  // namespace

Json crowd_to_json(const CrowdScene& crowd) {
  Json json = with_parameters(Json::object(), crowd_parameters(), crowd);
  add_list(json, "exits", crowd.exits,
           [](const Exit& exit) { return area_to_json(exit, exit_parameters()); });
  add_list(json, "groups", crowd.groups, group_to_json);
  return json;
}

CrowdScene crowd_from_json(const Json& json) {
  CrowdScene crowd;
  read_parameters(crowd_parameters(), json, crowd, {"exits", "groups"});
  crowd.exits = list_from_json(
      json.find("exits"), [](const Json& exit) { return area_from_json(exit, exit_parameters()); });
  crowd.groups = list_from_json(json.find("groups"), group_from_json);
  if (crowd.groups.size() > kMostGroups) json.at("groups").reject("may hold 16 groups at the most");
  return crowd;
}

}  // namespace pathscope
