#include "io/json/json_parameters.hpp"
#include "io/maps/fleets/plan_lines.hpp"
#include "io/scene/maps/map_json.hpp"

namespace pathscope {
namespace {

Json given_plan_to_json(const GivenPlan& plan) {
  Json json = Json::object().add("has_map", plan.has_map).add("has_goals", plan.has_goals);
  if (!plan.names.empty()) json.add("names", plan.names);
  add_list(json, "paths", plan.paths, timed_path_text);
  return json;
}

GivenPlan given_plan_from_json(const Json& json) {
  json.allow_only({"has_map", "has_goals", "names", "paths"});
  GivenPlan plan;
  plan.paths = list_from_json(&json.at("paths"), [](const Json& path) {
    return parse_timed_path({path.text(), path.line()});
  });
  check_plan_size(plan.paths);
  plan.names = list_from_json(json.find("names"), [](const Json& name) { return name.text(); });
  if (!plan.names.empty() && plan.names.size() != plan.paths.size())
    json.at("names").reject("needs one name for each path");
  if (const Json* has_map = json.find("has_map")) plan.has_map = has_map->flag();
  if (const Json* has_goals = json.find("has_goals")) plan.has_goals = has_goals->flag();
  return plan;
}

}  // namespace

Json fleet_to_json(const FleetScene& fleet) {
  Json json = with_parameters(Json::object(), fleet_parameters(), fleet);
  add_list(json, "order", fleet.order, [](int agent) { return agent + 1; });
  if (fleet.given) json.add("plan", given_plan_to_json(*fleet.given));
  return json;
}

FleetScene fleet_from_json(const Json& json) {
  FleetScene fleet;
  read_parameters(fleet_parameters(), json, fleet, {"order", "plan"});
  fleet.order = list_from_json(json.find("order"), [](const Json& number) {
    if (number.whole() < 1) number.reject("must hold agents' numbers, from 1");
    return number.whole() - 1;
  });
  if (const Json* plan = json.find("plan")) fleet.given = share(given_plan_from_json(*plan));
  return fleet;
}

}  // namespace pathscope
