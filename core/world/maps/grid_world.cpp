#include "world/maps/grid_world.hpp"

#include <glm/common.hpp>

#include "world/maps/cover.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

// If the map has no free cell, this makes the wanted cell free.
Cell free_cell_near(Grid& grid, Cell wanted) {
  wanted = cell_within(grid, centre(wanted));
  if (const auto free = nearest_free(grid, wanted)) return *free;
  grid.set(wanted, kPlain);
  return wanted;
}

void check_endpoint(const Grid& grid, std::optional<Cell> cell, const char* name,
                    const char* flag) {
  if (!cell) throw input_error("there is no {}: give one with {} X,Y", name, flag);
  if (!grid.contains(*cell)) {
    const Cell swapped = {cell->y, cell->x};
    throw input_error(
        "the {} {} is outside the {} by {} map{}", name, to_text(*cell), grid.width(),
        grid.height(),
        grid.contains(swapped)
            ? fmt::format("; the column comes first and then the row, and {} is inside",
                          to_text(swapped))
            : "");
  }
  if (!grid.is_free(*cell)) throw input_error("the {} {} is in a wall", name, to_text(*cell));
}

Cell parse_metres(std::string text, const char* flag, const GridWorld& world) {
  std::erase(text, 'm');
  const auto words = split(text, ",");
  if (words.size() != 2 || !parse_real(words[0]) || !parse_real(words[1]))
    throw input_error("{} in metres must be like 1.5m,-2m", flag);
  if (!world.frame) throw input_error("{} is in metres, but this map has none", flag);
  const Point place = world.frame->from_metres({*parse_real(words[0]), *parse_real(words[1])});
  if (const Bounds map = bounds_of(world.grid); !map.contains(place)) {
    const Point first = world.frame->to_metres({map.min.x, map.max.y});
    const Point last = world.frame->to_metres({map.max.x, map.min.y});
    throw input_error(
        "{} is outside the map, whose opposite corners are {:.2f}m,{:.2f}m and {:.2f}m,{:.2f}m",
        flag, first.x, first.y, last.x, last.y);
  }
  return cell_within(world.grid, place);
}

Cell parse_cell(const std::string& text, const char* flag, const GridWorld& world) {
  if (text.ends_with('m')) return parse_metres(text, flag, world);
  const std::size_t comma = text.find(',');
  const auto x = parse_int(text.substr(0, comma));
  const auto y = comma == std::string::npos ? std::nullopt : parse_int(text.substr(comma + 1));
  if (!x || !y) throw input_error("{} must be X,Y in whole numbers, not {}", flag, in_quotes(text));
  return {*x, *y};
}

}  // namespace

const Door* GridWorld::door_at(Cell cell) const {
  const auto found = std::ranges::find(doors, cell, &Door::cell);
  return found == doors.end() ? nullptr : &*found;
}

std::optional<Bounds> GridWorld::first_view() const {
  if (!unknown || grid.lattice() != Lattice()) return std::nullopt;
  const Grid& marks = unknown->marks;
  Bounds known = {Point(kLongestSide), Point(-1)};
  for (int y = 0; y < marks.height(); ++y) {
    const auto row = marks.row(y);
    const auto first = std::ranges::find(row, kPlain) - row.begin();
    if (first == marks.width()) continue;
    const auto last = row.rend() - std::find(row.rbegin(), row.rend(), kPlain) - 1;
    known = {glm::min(known.min, Point(first, y)), glm::max(known.max, Point(last, y))};
  }
  if (known.max.x < 0) return std::nullopt;
  const Bounds map = bounds_of(grid);
  return Bounds{map.nearest(known.min - 4.5), map.nearest(known.max + 4.5)};
}

std::string GridWorld::size_in_words() const {
  return fmt::format("{} × {} {}", grid.width(), grid.height(),
                     grid.lattice().has_hexagons() ? "hexagons" : "cells");
}

std::size_t GridWorld::bytes_beyond(const World& other) const {
  const auto* map = dynamic_cast<const GridWorld*>(&other);
  return grid.bytes_beyond(map != nullptr ? map->grid : Grid());
}

void GridWorld::share_memory_with(const World& other) {
  const auto* map = dynamic_cast<const GridWorld*>(&other);
  if (map != nullptr && map->grid == grid) grid = map->grid;
}

void GridWorld::check_ends() const {
  check_endpoints(*this, grid);
}

std::string GridWorld::settle(const PaneSettings& first_pane) {
  const int width = grid.width();
  const int middle = grid.height() / 2;
  const auto before = std::pair(start, goal);
  start = free_cell_near(grid, start.value_or(Cell{width / 6, middle}));
  if (!goal || !grid.contains(*goal) || first_pane.agent.tolerance == 0)
    goal = free_cell_near(grid, goal.value_or(Cell{width - 1 - width / 6, middle}));
  // Among many agents, the move would go unnoticed.
  if (field.extra_agents.empty() || !before.first || !before.second ||
      before == std::pair(start, goal))
    return "";
  return fmt::format(
      "Agent 1 cannot go from {} to {}, as one of these is no free cell. It now goes {}.",
      to_text(*before.first), to_text(*before.second), ends_in_words());
}

void GridWorld::clear() {
  grid = grid.blank(grid.size());
  grid.set_passages({});
  doors.clear();
  unknown.reset();
  shapes.clear();
}

Features GridWorld::own_features(Features asked) const {
  using namespace feature;
  const TerrainRange range =
      (asked & (kTerrain | kMixedTerrain)) != 0 ? terrain_range(grid) : TerrainRange();
  return grid.layout() | (doors.empty() ? 0U : kDoors) | (start || goal ? kEnds : 0U) |
         (range.is_mixed() ? kMixedTerrain | kTerrain : 0U) |
         (range.cheapest != kPlain ? kTerrain : 0U) | (shapes.empty() ? 0U : kShapes) |
         (unknown ? kUnknownCells : 0U);
}

const Parameters<GridWorld>& map_parameters() {
  const auto of_lattice = [](const char* key) -> Parameter<GridWorld> {
    const Parameter<Lattice>* own = find_parameter(lattice_parameters(), key);
    return {*own, [own](const GridWorld& map) { return own->get(map.grid.lattice()); },
            [own](GridWorld& map, double value) {
              Lattice lattice = map.grid.lattice();
              own->set(lattice, value);
              map.grid.set_lattice(lattice);
            }};
  };
  static const Parameters<GridWorld> parameters = {
      of_lattice("grid"),
      of_lattice("tile_aspect"),
      of_lattice("hex_side"),
      parameter<GridWorld>(
          &GridWorld::cover,
          {"cover", "Cover",
           "At 0, a search sees every cell that a shape reaches into as a wall. Above 0, shapes "
           "must cover this share of it, so a path may run into a shape, and then fails.",
           0, 1}),
      {{.key = "unknown",
        .label = "Unknown",
        .help = "Whether the unknown cells of a robot's map count as wall or as free.",
        .choices = {{"wall", "Wall"}, {"free", "Free"}},
        .type = ParameterInfo::Type::Choice},
       [](const GridWorld& map) {
         return map.unknown && map.unknown->taken_for != kWall ? 1.0 : 0.0;
       },
       [](GridWorld& map, double free) {
         if (map.unknown) map.unknown->take_for(free != 0 ? kPlain : kWall, map.grid);
       }},
  };
  return parameters;
}

Grid search_grid(const MapScene& scene) {
  const int size = scene.settings.partition == "grid" ? scene.settings.cell_size : 1;
  if (size == 1 || scene.shapes.empty()) return covered(scene.grid, scene.shapes, scene.cover);
  // With larger cells, `cover` is a share of each large cell.
  std::vector<Shape> shrunk = scene.shapes;
  for (Shape& shape : shrunk) {
    shape.radius /= size;
    for (Point& point : shape.points) point = (point + 0.5) / static_cast<double>(size) - 0.5;
  }
  const Grid blocks =
      covered(Grid((scene.grid.width() + size - 1) / size, (scene.grid.height() + size - 1) / size),
              shrunk, scene.cover);
  Grid grid = scene.grid;
  for (int index = 0; index < blocks.cell_count(); ++index) {
    const Cell block = blocks.cell(index);
    if (!blocks.is_free(block))
      paint_rectangle(grid, block * size, block * size + Cell{size - 1, size - 1}, kWall);
  }
  return grid;
}

std::optional<Cell> nearest_free(const Grid& grid, Cell cell) {
  std::optional<Cell> nearest;
  double best = std::max(grid.width(), grid.height()) * 2.0;
  const auto look = [&](int dx, int dy) {
    if (grid.is_free(cell + Cell{dx, dy}) && std::hypot(dx, dy) < best) {
      best = std::hypot(dx, dy);
      nearest = cell + Cell{dx, dy};
    }
  };
  for (int ring = 0; ring < best; ++ring) {
    for (int along = -ring; along <= ring; ++along) {
      look(along, -ring);
      look(along, ring);
      look(-ring, along);
      look(ring, along);
    }
  }
  return nearest;
}

void check_endpoints(const GridWorld& map, const Grid& grid) {
  check_endpoint(grid, map.start, "start", "--from");
  check_endpoint(grid, map.goal, "goal", "--to");
}

void GridWorld::choose_ends(const std::optional<std::string>& from,
                            const std::optional<std::string>& to) {
  if (from) start = parse_cell(*from, "--from", *this);
  if (to) goal = parse_cell(*to, "--to", *this);
}

}  // namespace pathscope
