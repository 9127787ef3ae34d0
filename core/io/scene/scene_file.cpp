#include "io/scene/scene_file.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/settings.hpp"
#include "io/json/json_parameters.hpp"
#include "io/maps/value_table.hpp"
#include "io/scene/decor_json.hpp"
#include "io/scene/graphs/graph_json.hpp"
#include "io/scene/maps/crowd_json.hpp"
#include "io/scene/maps/imported_json.hpp"
#include "io/scene/maps/motion_json.hpp"
#include "io/scene/maps/scene_map.hpp"

namespace pathscope {
namespace {

constexpr const char* kSceneFormat = "pathscope-scene";

Json frame_to_json(const MapFrame& frame) {
  return Json::object()
      .add("cell", frame.cell)
      .add("top_left", frame.top_left)
      .add("yaw", frame.yaw);
}

MapFrame frame_from_json(const Json& json) {
  json.allow_only({"cell", "top_left", "yaw"});
  const auto& corner = json.at("top_left").items();
  if (corner.size() != 2) json.at("top_left").reject("must be [x, y]");
  if (json.at("cell").number() <= 0) json.at("cell").reject("must be above 0");
  return {
      json.at("cell").number(), {corner[0].number(), corner[1].number()}, json.at("yaw").number()};
}

Json plan_to_json(const SearchSettings& plan) {
  Json json = Json::object();
  json.add("algorithm", plan.algorithm)
      .add("heuristic", plan.heuristic)
      .add("partition", plan.partition);
  add_list(json, "changes", plan.changes, [](const MapEdit& change) {
    return Json(std::vector<double>{1.0 * change.tick, 1.0 * change.cell.x, 1.0 * change.cell.y,
                                    terrain_cost(change.terrain)});
  });
  if (!plan.landmarks.empty()) json.add("landmarks", plan.landmarks);
  json = with_parameters(json, search_parameters(), plan);
  if (plan.table) json.add("table", table_rows(*plan.table));
  if (plan.graph_trace) json.add("graph_trace", graph_trace_to_json(*plan.graph_trace));
  if (plan.imported) json.add("trace", imported_to_json(*plan.imported));
  return json;
}

MapEdit change_from_json(const Json& json) {
  const auto& fields = json.items();
  if (fields.size() != 4 || fields[0].whole() < 0 || fields[0].whole() > 10'000'000)
    json.reject("must be [tick, x, y, cost], with a tick from 0 to 10,000,000");
  const double cost = fields[3].number();
  if (cost != 0 && (cost < kLowestCost || cost > kHighestCost))
    json.reject("must end in a terrain's cost, or in 0 for a wall");
  return {fields[0].whole(),
          {fields[1].whole(), fields[2].whole()},
          cost == 0 ? kWall : terrain_costing(cost)};
}

HeuristicTable table_from_json(const Json& json) {
  HeuristicTable table;
  for (const Json& row : json.items()) {
    const auto words = split(row.text(), " ");
    if (table.width == 0) table.width = static_cast<int>(words.size());
    if (words.empty() || std::ssize(words) != table.width)
      row.reject("must have rows of one length");
    for (const std::string_view word : words) {
      if (!parse_real(word)) row.reject(fmt::format("has {}, which is no number", in_quotes(word)));
      table.values.push_back(*parse_real(word));
    }
  }
  if (table.values.empty()) json.reject("is empty");
  return table;
}

SearchSettings plan_from_json(const Json& json) {
  SearchSettings plan;
  if (const Json* algorithm = json.find("algorithm")) plan.algorithm = algorithm->text();
  if (const Json* heuristic = json.find("heuristic")) plan.heuristic = heuristic->text();
  read_parameters(search_parameters(), json, plan,
                  {"algorithm", "heuristic", "partition", "landmarks", "changes", "trace",
                   "graph_trace", "table"});
  if (const Json* trace = json.find("graph_trace"))
    plan.graph_trace = share(graph_trace_from_json(*trace));
  if (const Json* table = json.find("table")) plan.table = share(table_from_json(*table));
  if (const Json* trace = json.find("trace")) plan.imported = share(imported_from_json(*trace));
  if (const Json* partition = json.find("partition")) plan.partition = partition->text();
  plan.changes = list_from_json(json.find("changes"), change_from_json);
  std::ranges::stable_sort(plan.changes, {}, &MapEdit::tick);
  plan.landmarks =
      list_from_json(json.find("landmarks"), [](const Json& cell) { return cell.cell(); });
  if (plan.landmarks.size() > 32) json.at("landmarks").reject("may hold 32 cells at the most");
  return plan;
}

std::optional<Cell> endpoint_from_json(const Json* json, const Grid& grid) {
  if (json == nullptr) return std::nullopt;
  if (!grid.contains(json->cell()))
    json->reject(fmt::format("is outside the {} by {} map", grid.width(), grid.height()));
  return json->cell();
}

void read_world(const Json& json, Scene& scene) {
  const Json* graph = json.find("graph");
  const Json* tiles = json.find("tiles");
  if ((graph != nullptr) + (tiles != nullptr) + (json.find("map") != nullptr) > 1)
    throw InputError("a scene has only one of 'map', 'graph' and 'tiles'", json.line());
  if (graph != nullptr) return read_scene_graph(*graph, scene);
  if (tiles == nullptr) return read_scene_map(json, scene);
  try {
    scene.puzzle = Board::parse(tiles->text());
  } catch (const InputError& error) {
    throw InputError(error.what(), tiles->line());
  }
}

}  // namespace

void check_format(const Json& json, std::string_view format, int newest) {
  const Json* name = json.type() == Json::Type::Object ? json.find("format") : nullptr;
  if (name == nullptr || name->text() != format) {
    throw InputError(fmt::format(R"(this JSON lacks "format": "{}")", format), json.line());
  }
  const Json& version = json.at("version");
  if (version.whole() < 1) version.reject("must be 1 or more");
  if (version.whole() > newest) {
    throw InputError(
        fmt::format(
            "this is version {} of {}, from a newer Pathscope; this one reads up to version {}",
            version.whole(), format, newest),
        version.line());
  }
}

Json scene_to_json(const Scene& scene) {
  Json json = Json::object();
  json.add("format", kSceneFormat).add("version", kSceneVersion);
  if (!scene.title.empty()) json.add("title", scene.title);
  if (!scene.note.empty()) json.add("note", scene.note);
  json = with_parameters(json, scene_parameters(), scene);
  if (scene.is_map()) json.add("start", scene.start).add("goal", scene.goal);
  json.add("plan", plan_to_json(scene.plan));
  add_list(json, "compare", scene.compared_settings, plan_to_json);
  if (scene.field != FieldScene()) json.add("field", field_to_json(scene.field));
  if (scene.crowd != CrowdScene()) json.add("crowd", crowd_to_json(scene.crowd));
  add_list(json, "shapes", scene.shapes, shape_to_json);
  if (scene.frame) json.add("metres", frame_to_json(*scene.frame));
  if (scene.graph) json.add("graph", graph_to_json(*scene.graph, scene.ends));
  if (scene.puzzle) json.add("tiles", scene.puzzle->name());
  if (scene.is_map()) add_scene_map(json, scene);
  add_decor(json, scene.decor);
  return json;
}

Scene scene_from_json(const Json& json) {
  check_format(json, kSceneFormat, kSceneVersion);
  Scene scene;
  read_world(json, scene);
  read_parameters(
      scene_parameters(), json, scene,
      {"format", "version", "title", "note", "start", "goal", "plan", "compare", "field", "crowd",
       "shapes", "metres", "map", "costs", "graph", "tiles", "terrains", "labels", "underlay"});
  scene.decor = decor_from_json(json);
  if (!scene.is_map() && scene.mode != Mode::Search)
    json.at("view").reject("must be search, as fields and crowds need a map");
  scene.compared_settings = list_from_json(json.find("compare"), plan_from_json);
  if (scene.compared_settings.size() > 3)
    json.at("compare").reject("may hold three plans at the most");
  scene.shapes = list_from_json(json.find("shapes"), shape_from_json);
  if (const Json* field = json.find("field")) scene.field = field_from_json(*field);
  if (const Json* crowd = json.find("crowd")) scene.crowd = crowd_from_json(*crowd);
  if (const Json* title = json.find("title")) scene.title = title->text();
  if (const Json* note = json.find("note")) scene.note = note->text();
  if (const Json* frame = json.find("metres")) scene.frame = frame_from_json(*frame);
  // Up to version 3, a crowd took every cell for a metre.
  if (json.at("version").whole() <= 3 && scene.frame && json.find("crowd") != nullptr)
    scene.crowd.to_scale = false;
  scene.start = endpoint_from_json(json.find("start"), scene.grid);
  scene.goal = endpoint_from_json(json.find("goal"), scene.grid);
  if (const Json* plan = json.find("plan")) scene.plan = plan_from_json(*plan);
  return scene;
}

}  // namespace pathscope
