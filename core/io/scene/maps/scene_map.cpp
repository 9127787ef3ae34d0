#include "io/scene/maps/scene_map.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/cell_rows.hpp"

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

}  // namespace

void add_scene_map(Json& json, const Scene& scene) {
  const Alphabet alphabet = scene_letters();
  Json rows = Json::list();
  Json costs = Json::list();
  for (int y = 0; y < scene.grid.height(); ++y) {
    std::string row = alphabet.write(scene.grid.row(y));
    for (int x = 0; scene.unknown && x < scene.grid.width(); ++x) {
      if (scene.unknown->covers(scene.grid, {x, y})) row[x] = '?';
    }
    std::vector<std::string> numbers;
    each_place_of(Alphabet::kNoLetter, {{row}}, [&](Cell cell) {
      numbers.push_back(fmt::format("{}", terrain_cost(scene.grid.at({cell.x, y}))));
    });
    if (!numbers.empty()) costs.add(join(numbers, " "));
    rows.add(std::move(row));
  }
  json.add("map", std::move(rows));
  if (!costs.items().empty()) json.add("costs", std::move(costs));
}

void read_scene_map(const Json& json, Scene& scene) {
  const Json& map = json.at("map");
  std::vector<Line> rows;
  for (const Json& row : map.items()) rows.push_back({row.text(), row.line()});
  if (rows.empty()) map.reject("has no rows");
  scene.grid = scene_letters().read(rows);
  each_place_of('?', rows, [&](Cell cell) {
    if (!scene.unknown) scene.unknown = {Grid(scene.grid.width(), scene.grid.height())};
    scene.unknown->marks.set(cell, kWall);
  });
  const std::vector<Terrain> costs = listed_costs(json.find("costs"));
  std::size_t wanted = 0;
  each_place_of(Alphabet::kNoLetter, rows, [&](Cell cell) {
    if (++wanted <= costs.size()) scene.grid.set(cell, costs[wanted - 1]);
  });
  if (wanted != costs.size())
    map.reject(fmt::format("has {} marked +, but 'costs' has {}", counted(wanted, "cell"),
                           counted(costs.size(), "number")));
}

}  // namespace pathscope
