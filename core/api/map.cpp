#include <fmt/format.h>

#include "api/access.hpp"
#include "api/solving.hpp"

namespace pathscope {
namespace {

Terrain terrain_at(Position cell, double cost) {
  return with_public_errors([&] { return terrain_given(cell, cost); });
}

}  // namespace

struct Map::Contents {
  Grid grid;
  std::optional<Cell> start = {};
  std::optional<Cell> goal = {};
  std::optional<MapFrame> frame = {};
  std::vector<NamedTerrain> terrains = {};

  // The cells, which no other map then shares.
  static Grid& to_change(std::shared_ptr<Contents>& shared) {
    if (shared.use_count() > 1) shared = std::make_shared<Contents>(*shared);
    return shared->grid;
  }

  Cell inside(Position cell) const {
    if (!grid.contains({cell.x, cell.y}))
      throw Error(fmt::format("({}, {}) is outside the map", cell.x, cell.y));
    return {cell.x, cell.y};
  }
};

const Grid& Access::grid(const Map& map) {
  return map.contents_->grid;
}

GridWorld Access::world(const Map& map) {
  GridWorld world(map.contents_->grid);
  world.frame = map.contents_->frame;
  world.decor.terrains = map.contents_->terrains;
  return world;
}

Map Access::map(const MapScene& scene) {
  return Map(Map::Contents{search_grid(scene), scene.start, scene.goal, scene.frame,
                           scene.decor.terrains});
}

Map::Map(Contents contents) : contents_(std::make_shared<Contents>(std::move(contents))) {}
Map::Map(int width, int height)
    : Map(with_public_errors([&] { return Contents{Grid(width, height)}; })) {}

Map::Map(int width, int height, std::span<const float> costs) : Map(width, height) {
  Grid& grid = contents_->grid;
  if (std::ssize(costs) != grid.cell_count())
    throw Error(fmt::format("a map of {} by {} needs {} costs, and not {}", width, height,
                            grid.cell_count(), costs.size()));
  // Most cells cost what the one before does, and finding the terrain for a cost is slow.
  std::pair<float, Terrain> last = {1, kPlain};
  for (int y = 0; y < height; ++y) {
    const std::span<Terrain> row = grid.edit_row(y);
    for (int x = 0; x < width; ++x) {
      const float cost = costs[static_cast<std::size_t>(y) * width + x];
      // As a float, 0.01 is a little below the lowest cost.
      if (cost != last.first) last = {cost, terrain_at({x, y}, cost == 0.01F ? kLowestCost : cost)};
      row[x] = last.second;
    }
  }
}

int Map::width() const {
  return contents_->grid.width();
}
int Map::height() const {
  return contents_->grid.height();
}
std::optional<Position> Map::start() const {
  return position_of(contents_->start);
}
std::optional<Position> Map::goal() const {
  return position_of(contents_->goal);
}

std::optional<double> Map::cost(Position cell) const {
  const Terrain terrain = contents_->grid.at({cell.x, cell.y});
  return terrain == kWall ? std::nullopt : std::optional(terrain_cost(terrain));
}

void Map::set_cost(Position cell, double cost) {
  const Terrain terrain = terrain_at(cell, cost);
  Contents::to_change(contents_).set(contents_->inside(cell), terrain);
}

void Map::set_wall(Position cell) {
  Contents::to_change(contents_).set(contents_->inside(cell), kWall);
}

std::string Map::grid() const {
  return contents_->grid.lattice().id();
}

void Map::set_grid(const std::string& name) {
  const Parameter<Lattice>& setting = *find_parameter(lattice_parameters(), "grid");
  Lattice lattice = contents_->grid.lattice();
  setting.set(lattice, with_public_errors([&] { return setting.parse(name); }));
  Contents::to_change(contents_).set_lattice(lattice);
}

void Map::add_link(Position from, Position to, double cost) {
  if (std::isnan(cost) || cost < 0 || cost > kHighestCost)
    throw Error(fmt::format("a link's cost must be from 0 to 10,000, not {}", cost));
  with_public_errors(
      [&] { Contents::to_change(contents_).add_link({{from.x, from.y}, {to.x, to.y}, cost}); });
}

void Map::set_one_way(Position cell, Arrow arrow) {
  Contents::to_change(contents_).set_arrow(
      contents_->inside(cell),
      arrow == Arrow::None ? std::nullopt : std::optional(static_cast<int>(arrow)));
}

}  // namespace pathscope
