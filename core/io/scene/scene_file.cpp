#include "io/scene/scene_file.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/settings.hpp"
#include "io/json/json_parameters.hpp"
#include "io/maps/value_table.hpp"
#include "io/scene/decor_json.hpp"
#include "io/scene/graphs/graph_json.hpp"
#include "io/scene/maps/map_json.hpp"
#include "io/scene/puzzles/puzzle_json.hpp"
#include "io/scene/traces/trace_json.hpp"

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

Json pane_to_json(const PaneSettings& settings) {
  Json json = Json::object();
  json.add("algorithm", settings.method())
      .add("heuristic", settings.heuristic)
      .add("partition", settings.partition);
  add_list(json, "changes", settings.changes, [](const MapEdit& change) {
    return Json(std::vector<double>{1.0 * change.tick, 1.0 * change.cell.x, 1.0 * change.cell.y,
                                    terrain_cost(change.terrain)});
  });
  if (!settings.landmarks.empty()) json.add("landmarks", settings.landmarks);
  json = with_parameters(json, search_parameters(), settings);
  if (!settings.agent.name.empty()) json.add("unit", settings.agent.name);
  std::vector<Point> own_costs;
  own_costs.reserve(settings.agent.own_costs.size());
  for (const auto& [painted, own] : settings.agent.own_costs)
    own_costs.emplace_back(terrain_cost(painted), terrain_cost(own));
  if (!own_costs.empty()) json.add("unit_costs", own_costs);
  if (settings.table) json.add("table", table_rows(*settings.table));
  add_trace(json, settings.trace);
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

void read_unit(const Json& json, AgentModel& agent) {
  if (const Json* name = json.find("unit")) agent.name = name->text();
  for (const Json& pair : json.items_at("unit_costs")) {
    const Point costs = pair.point();
    const auto is_cost = [](double cost) { return cost >= kLowestCost && cost <= kHighestCost; };
    if (!is_cost(costs.x) || (costs.y != 0 && !is_cost(costs.y)))
      pair.reject("must be [painted cost, the unit's cost], where 0 for the second is a wall");
    agent.set_cost(terrain_costing(costs.x), costs.y == 0 ? kWall : terrain_costing(costs.y));
  }
}

PaneSettings pane_from_json(const Json& json, const Scene& scene) {
  PaneSettings settings;
  if (const Json* algorithm = json.find("algorithm")) settings.choose(algorithm->text());
  if (const Json* heuristic = json.find("heuristic")) settings.heuristic = heuristic->text();
  read_parameters(search_parameters(), json, settings,
                  {"algorithm", "heuristic", "partition", "landmarks", "changes", "trace",
                   "graph_trace", "program", "table", "unit", "unit_costs"});
  read_unit(json, settings.agent);
  read_trace(json, settings.trace, scene);
  if (const Json* table = json.find("table")) settings.table = share(table_from_json(*table));

  if (const Json* partition = json.find("partition")) settings.partition = partition->text();
  settings.changes = list_from_json(json.find("changes"), change_from_json);
  std::ranges::stable_sort(settings.changes, {}, &MapEdit::tick);
  settings.landmarks = list_from_json(json.find("landmarks"), &Json::cell);
  if (settings.landmarks.size() > 32) json.at("landmarks").reject("may hold 32 cells at the most");
  return settings;
}

// The members of a scene's object that hold one kind of world. `key` is the one that it always has.
struct WorldFormat {
  const char* key;
  void (*add)(Json& json, const Scene& scene);
  Scene (*read)(const Json& json);
};

constexpr WorldFormat kMapFormat = {"map", add_scene_map, read_scene_map};
constexpr WorldFormat kGraphFormat = {"graph", add_scene_graph, read_scene_graph};
constexpr WorldFormat kPuzzleFormat = {"tiles", add_scene_puzzle, read_scene_puzzle};

Scene read_world(const Json& json) {
  std::vector<WorldFormat> found = {kMapFormat, kGraphFormat, kPuzzleFormat};
  std::erase_if(found, [&](const WorldFormat& format) { return json.find(format.key) == nullptr; });
  if (found.size() > 1)
    throw InputError("a scene has only one of 'map', 'graph' and 'tiles'", json.line());
  return (found.empty() ? kMapFormat : found.front()).read(json);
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
  json.add("plan", pane_to_json(scene.pane()));
  add_list(json, "compare", std::vector(scene.panes.begin() + 1, scene.panes.end()), pane_to_json);
  if (scene.world().frame) json.add("metres", frame_to_json(*scene.world().frame));
  scene.by_world(kMapFormat, kGraphFormat, kPuzzleFormat).add(json, scene);
  add_decor(json, scene.world().decor);
  return json;
}

Scene scene_from_json(const Json& json) {
  check_format(json, kSceneFormat, kSceneVersion);
  Scene scene = read_world(json);
  read_parameters(scene_parameters(), json, scene,
                  {"format",     "version",  "title",   "note",     "start",  "goal",
                   "plan",       "compare",  "field",   "crowd",    "shapes", "cover",
                   "unknown",    "metres",   "map",     "costs",    "graph",  "tiles",
                   "goal_tiles", "terrains", "labels",  "underlay", "grid",   "tile_aspect",
                   "hex_side",   "links",    "one_way", "doors",    "fleet"});
  scene.world().decor = decor_from_json(json);
  if (!can_take(view_takes(scene.mode), scene.world()))
    json.at("view").reject("must be search, as " +
                           why_refused("every other view", view_takes(scene.mode), scene.world()));
  scene.panes = list_from_json(json.find("compare"),
                               [&](const Json& pane) { return pane_from_json(pane, scene); });
  if (scene.panes.size() > 3) json.at("compare").reject("may hold three plans at the most");
  const Json* first = json.find("plan");
  scene.panes.insert(scene.panes.begin(),
                     first != nullptr ? pane_from_json(*first, scene) : PaneSettings());
  if (const Json* title = json.find("title")) scene.title = title->text();
  if (const Json* note = json.find("note")) scene.note = note->text();
  if (const Json* frame = json.find("metres")) scene.world().frame = frame_from_json(*frame);
  return scene;
}

}  // namespace pathscope
