#include "teaching/lessons/task.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/settings.hpp"
#include "io/json/json_parameters.hpp"
#include "io/scene/scene_file.hpp"
#include "teaching/lessons/results.hpp"

namespace pathscope {
namespace {

// What a student would call the things that a scene's file has under these keys.
const std::map<std::string_view, std::string_view> kPartNames = {
    {"mix", "behaviours"}, {"later", "behaviours"},       {"costs", "map"},
    {"changes", "map"},    {"nodes", "nodes or their h"}, {"goals", "goal"},
    {"tiles", "board"},    {"goal_tiles", "goal"},        {"compare", "panes"}};

// Nothing that is run depends on these.
const std::set<std::string_view> kIdleParts = {"title",    "note",     "view",      "labels",
                                               "terrains", "underlay", "goals_of_h"};

std::string part_name(const std::string& key) {
  if (kPartNames.contains(key)) return std::string(kPartNames.at(key));
  for (const ParameterInfo* setting : std::initializer_list<const ParameterInfo*>{
           find_parameter(search_parameters(), key), find_parameter(field_parameters(), key),
           find_parameter(crowd_parameters(), key), find_parameter(group_parameters(), key)}) {
    if (setting != nullptr) return fmt::format("setting “{}”", setting->label);
  }
  return key;
}

using SceneParts = std::map<std::string, std::string>;

// The settings of a pane, a field, a crowd or a group count one by one.
void add_parts(SceneParts& parts, const Json& object) {
  for (const Json& member : object.members()) {
    const std::string& key = member.key();
    if (key == "groups") {
      for (const Json& group : member.items()) add_parts(parts, group);
    } else if (key == "plan" || key == "field" || key == "crowd" || key == "graph") {
      add_parts(parts, member);
    } else if (!kIdleParts.contains(key)) {
      parts[part_name(key)] += member.dump();
    }
  }
}

SceneParts parts_of(Scene scene, const Scene& judged) {
  settle_endpoints(scene);
  drop_idle_places(scene, judged);
  SceneParts parts;
  // A program may be a recorded run of it, or be run at this moment.
  if (algorithm_of(scene.pane()).shows(Panel::CheckTab)) {
    parts["program"] = scene.pane().method() + scene.pane().trace.notes().source;
    if (scene.pane().trace.notes().is_watched() || algorithm_of(scene.pane()).shows(Panel::Command))
      scene.pane() = {};
  }
  const Json json = scene_to_json(scene);
  add_parts(parts, json);
  // A file leaves out a field or a crowd whose settings are all as usual.
  if (json.find("field") == nullptr)
    add_parts(parts, with_parameters(Json::object(), field_parameters(), {}));
  if (json.find("crowd") == nullptr)
    add_parts(parts, with_parameters(Json::object(), crowd_parameters(), {}));
  return parts;
}

std::vector<std::string> changed_parts(const Scene& before, const Scene& after) {
  auto one = parts_of(before, after);
  auto other = parts_of(after, after);
  for (const auto& [name, value] : other) one.try_emplace(name);
  std::vector<std::string> names;
  for (const auto& [name, value] : one) {
    if (other[name] != value) names.push_back(name);
  }
  return names;
}

}  // namespace

std::string why_against_rules(const Page& page, const Scene& attempt) {
  const std::vector<std::string> allowed =
      changed_parts(page.view_state.scene, page.task->solution);
  for (const std::string& name : changed_parts(page.view_state.scene, attempt)) {
    if (!contains(allowed, name))
      return fmt::format("You have changed the {}. Change only the {}.", name,
                         join(allowed, " and the "));
  }
  return "";
}

std::string why_unsolved(const PageTask& task, const Json& results) {
  for (const Json& goal : task.goal.members()) {
    if (std::string why = why_not_reached(goal, results); !why.empty()) return why;
  }
  return "";
}

}  // namespace pathscope
