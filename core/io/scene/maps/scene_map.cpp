#include <fmt/format.h>

#include "base/text.hpp"
#include "io/json/json_parameters.hpp"
#include "io/maps/cell_rows.hpp"
#include "io/scene/maps/map_json.hpp"

namespace pathscope {
namespace {

Alphabet scene_letters() {
  Alphabet alphabet(". # ? + 1 to 9, and a to i for 0.1 to 0.9");
  alphabet.add(".+", kPlain).add("#?", kWall);
  const std::string_view letters = "abcdefghi123456789";
  for (std::size_t level = 0; level < letters.size(); ++level)
    alphabet.add(letters.substr(level, 1), terrain_levels()[level]);
  return alphabet;
}

void each_place_of(char letter, const std::vector<Line>& rows,
                   const std::function<void(Cell)>& visit) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::string_view row = rows[y].text;
    for (auto x = row.find(letter); x != std::string_view::npos; x = row.find(letter, x + 1))
      visit({static_cast<int>(x), y});
  }
}

std::vector<Terrain> listed_costs(const Json* costs) {
  std::vector<Terrain> listed;
  if (costs == nullptr) return listed;
  for (const Json& row : costs->items()) {
    for (const std::string_view word : split(row.text(), " ")) {
      const double cost = parse_real(word).value_or(0);
      if (cost < kLowestCost || cost > kHighestCost)
        row.reject(fmt::format("has {}, which is no cost from 0.01 to 10,000", in_quotes(word)));
      listed.push_back(terrain_costing(cost));
    }
  }
  return listed;
}

void add_cells(Json& json, const GridWorld& world) {
  const Alphabet alphabet = scene_letters();
  Json rows = Json::list();
  Json costs = Json::list();
  for (int y = 0; y < world.grid.height(); ++y) {
    std::string row = alphabet.write(world.grid.row(y));
    for (int x = 0; world.unknown && x < world.grid.width(); ++x) {
      if (world.unknown->covers(world.grid, {x, y})) row[x] = '?';
    }
    std::vector<std::string> numbers;
    each_place_of(Alphabet::kNoLetter, {{row}}, [&](Cell cell) {
      numbers.push_back(fmt::format("{}", terrain_cost(world.grid.at({cell.x, y}))));
    });
    if (!numbers.empty()) costs.add(join(numbers, " "));
    rows.add(std::move(row));
  }
  json.add("map", std::move(rows));
  if (!costs.items().empty()) json.add("costs", std::move(costs));
}

void read_cells(const Json& json, GridWorld& world) {
  const Json& map = json.at("map");
  std::vector<Line> rows;
  for (const Json& row : map.items()) rows.push_back({row.text(), row.line()});
  if (rows.empty()) map.reject("has no rows");
  world.grid = scene_letters().read(rows);
  each_place_of('?', rows, [&](Cell cell) {
    if (!world.unknown) world.unknown = {Grid(world.grid.width(), world.grid.height())};
    world.unknown->marks.set(cell, kWall);
  });
  const std::vector<Terrain> costs = listed_costs(json.find("costs"));
  std::size_t wanted = 0;
  each_place_of(Alphabet::kNoLetter, rows, [&](Cell cell) {
    if (++wanted <= costs.size()) world.grid.set(cell, costs[wanted - 1]);
  });
  if (wanted != costs.size())
    map.reject(fmt::format("has {} marked +, but 'costs' has {}", counted(wanted, "cell"),
                           counted(costs.size(), "number")));
}

std::optional<Cell> endpoint_from_json(const Json* json, const Grid& grid) {
  if (json == nullptr) return std::nullopt;
  if (!grid.contains(json->cell()))
    json->reject(fmt::format("is outside the {} by {} map", grid.width(), grid.height()));
  return json->cell();
}

}  // namespace

void add_scene_map(Json& json, const Scene& scene) {
  const GridWorld& world = scene.map();
  json = with_parameters(json, map_parameters(), world);
  json.add("start", world.start).add("goal", world.goal);
  if (world.field != FieldScene()) json.add("field", field_to_json(world.field));
  if (world.crowd != CrowdScene()) json.add("crowd", crowd_to_json(world.crowd));
  if (world.fleet != FleetScene()) json.add("fleet", fleet_to_json(world.fleet));
  add_list(json, "shapes", world.shapes, shape_to_json);
  add_passages(json, world);
  add_cells(json, world);
}

Scene read_scene_map(const Json& json) {
  GridWorld world;
  read_cells(json, world);
  read_passages(json, world);
  for (const auto& setting : map_parameters()) {
    if (const Json* value = json.find(setting.key))
      setting.set(world, parameter_from_json(setting, *value));
  }
  world.start = endpoint_from_json(json.find("start"), world.grid);
  world.goal = endpoint_from_json(json.find("goal"), world.grid);
  world.shapes = list_from_json(json.find("shapes"), shape_from_json);
  if (const Json* field = json.find("field")) world.field = field_from_json(*field);
  if (const Json* fleet = json.find("fleet")) world.fleet = fleet_from_json(*fleet);
  if (const Json* crowd = json.find("crowd")) {
    world.crowd = crowd_from_json(*crowd);
    // Up to version 3, a crowd took every cell for a metre.
    if (json.at("version").whole() <= 3 && json.find("metres") != nullptr)
      world.crowd.to_scale = false;
  }
  return Scene(world);
}

}  // namespace pathscope
