#include <fmt/format.h>

#include "analysis/prepared_world.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/maps/heuristics.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/settings.hpp"
#include "cli/commands.hpp"
#include "export/exports.hpp"
#include "export/figure.hpp"
#include "io/json/json_parameters.hpp"
#include "io/scene/examples.hpp"
#include "io/tables/table_choices.hpp"
#include "motion/fleets/fleet_search.hpp"

namespace pathscope {
namespace {

Json list_entry(const std::string& id, const std::string& label, const std::string& summary) {
  return Json::object().add("id", id).add("label", label).add("summary", summary);
}

template <class Row>
Json list_of(std::span<const Row> rows) {
  Json list = Json::list();
  for (const Row& row : rows) list.add(list_entry(row.id, row.label, row.summary));
  return list;
}

Json list_of_fleet_methods() {
  Json list = Json::list();
  for (const FleetMethod method : kFleetPlanners)
    list.add(list_entry(choice_of(method).id, choice_of(method).label, info_of(method).summary));
  return list;
}

Json list_of_examples() {
  Json list = Json::list();
  for (const Example& example : examples()) {
    const Scene scene = example.scene();
    list.add(list_entry(example.id, scene.title, scene.note));
  }
  return list;
}

Json list_of_lessons() {
  Json list = Json::list();
  for (const Example& row : lessons()) {
    const Json lesson = Json::parse(row.json);
    list.add(list_entry(row.id, lesson.at("title").text(), lesson.at("summary").text()));
  }
  return list;
}

template <class Owner>
void list_parameters(const Parameters<Owner>& parameters, Json& list) {
  for (const auto& setting : parameters) {
    Json entry = list_entry(setting.key, setting.label, setting.help);
    entry.add("allowed", setting.allowed())
        .add("default", parameter_to_json(setting, setting.get(Owner())));
    list.add(std::move(entry));
  }
}

}  // namespace

int list_command(const Options& options, const Console& console) {
  Json parameters = Json::list();
  list_parameters(search_parameters(), parameters);
  list_parameters(scene_parameters(), parameters);
  list_parameters(map_parameters(), parameters);
  list_parameters(field_parameters(), parameters);
  list_parameters(crowd_parameters(), parameters);
  list_parameters(fleet_parameters(), parameters);
  list_parameters(floor_plan_parameters(), parameters);
  list_parameters(table_parameters(), parameters);
  Json of_render = Json::list();
  list_parameters(layer_parameters(), of_render);
  list_parameters(figure_parameters(), of_render);
  Json json = Json::object();
  json.add("algorithms", list_of(algorithms())).add("heuristics", list_of(heuristics()));
  json.add("fleet_algorithms", list_of_fleet_methods());
  json.add("graph_heuristics", list_of(graph_rules().heuristics))
      .add("puzzle_heuristics", list_of(puzzle_rules().heuristics));
  json.add("partitions", list_of(partitions()))
      .add("examples", list_of_examples())
      .add("lessons", list_of_lessons())
      .add("parameters", parameters);
  json.add("render_parameters", of_render).add("exports", list_of(exports()));
  if (options.json) {
    console.out << json.dump();
    return kExitDone;
  }
  for (const Json& section : json.members()) {
    console.out << section.key() << ":\n";
    for (const Json& entry : section.items()) {
      const Json* allowed = entry.find("allowed");
      console.out << fmt::format("  {:<20} {}{}\n", entry.at("id").text(),
                                 entry.at("summary").text(),
                                 allowed != nullptr ? " (" + allowed->text() + ")" : "");
    }
  }
  return kExitDone;
}

}  // namespace pathscope
