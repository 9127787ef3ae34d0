#include "world/maps/editing/piece.hpp"

namespace pathscope {
namespace {

void copy_cells(const Grid& from, Grid& to, Cell offset) {
  const int left = std::max(0, offset.x);
  const int right = std::min(to.width(), from.width() + offset.x);
  for (int y = std::max(0, offset.y);
       y < std::min(to.height(), from.height() + offset.y) && left < right; ++y)
    std::ranges::copy(from.row(y - offset.y).subspan(left - offset.x, right - left),
                      to.edit_row(y).begin() + left);
}

Grid shifted_cells(const Grid& grid, Cell size, Cell offset) {
  Grid result = grid.blank(size);
  result.set_lattice(grid.lattice().after_moving(offset));
  copy_cells(grid, result, offset);
  return result;
}

std::optional<Cell> shifted_onto(const Grid& grid, std::optional<Cell> cell, Cell offset) {
  return cell && grid.contains(*cell + offset) ? std::optional(*cell + offset) : std::nullopt;
}

// `place` takes a cell or a point.
template <class Place>
Piece rearranged(const Piece& piece, Cell size, Place place) {
  const auto of_cells = [&](const Grid& cells) {
    Grid moved(size.x, size.y);
    for (int y = 0; y < cells.height(); ++y) {
      for (int x = 0; x < cells.width(); ++x) moved.set(place(Cell{x, y}), cells.row(y)[x]);
    }
    return moved;
  };
  Piece result = {of_cells(piece.cells)};
  if (piece.start) result.start = place(*piece.start);
  if (piece.goal) result.goal = place(*piece.goal);
  if (piece.unknown) result.unknown = of_cells(*piece.unknown);
  result.things = piece.things;
  for (Path& thing : result.things) std::ranges::transform(thing, thing.begin(), place);
  return result;
}

// `visit` may move the points that it is given.
void each_thing(Scene& scene, const std::function<void(Path&)>& visit) {
  GridWorld& map = scene.map();
  const auto points = [&](const std::vector<Point*>& members) {
    Path path;
    for (const Point* member : members) path.push_back(*member);
    visit(path);
    for (std::size_t index = 0; index < path.size(); ++index) *members[index] = path[index];
  };
  const auto box = [&](Bounds& bounds) {
    points({&bounds.min, &bounds.max});
    bounds = Bounds::between(bounds.min, bounds.max);
  };
  const auto cell = [&](Cell& member) {
    Point at = centre(member);
    points({&at});
    member = cell_at(at);
  };
  Passages passages = map.grid.passages();
  for (CellLink& link : passages.links) {
    cell(link.from);
    cell(link.to);
  }
  for (OneWayCell& one_way : passages.one_way) {
    // A second point within the cell makes the arrow turn with it.
    Point at = centre(one_way.cell);
    Point tip = at + centre(kDirections[one_way.arrow]) / 4.0;
    points({&at, &tip});
    one_way = {cell_at(at), std::countr_zero(move_bit(cell_at((tip - at) * 4.0)))};
  }
  if (passages != map.grid.passages()) map.grid.set_passages(std::move(passages));
  for (Door& door : map.doors) cell(door.cell);
  for (Shape& shape : map.shapes) visit(shape.points);
  for (ForceSource& source : map.field.sources) points({&source.at});
  for (ExtraAgent& extra_agent : map.field.extra_agents) {
    points({&extra_agent.start});
    points({&extra_agent.goal});
  }
  for (Mover& mover : map.field.movers) visit(mover.route);
  if (map.fleet.given) {
    GivenPlan plan = *map.fleet.given;
    for (TimedPath& path : plan.paths) std::ranges::for_each(path, cell);
    if (plan != *map.fleet.given) map.fleet.given = share(std::move(plan));
  }
  for (Exit& exit : map.crowd.exits) box(exit.box);
  for (Group& group : map.crowd.groups) {
    for (Point& at : group.placed) points({&at});
    points({&group.target});
    for (SpawnArea& area : group.areas) box(area.box);
  }
  for (Remark& remark : map.decor.remarks)
    remark.tip ? points({&remark.at, &*remark.tip}) : points({&remark.at});
  for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
    for (Cell& landmark : scene.pane(pane).landmarks) cell(landmark);
    for (MapEdit& change : scene.pane(pane).changes) cell(change.cell);
  }
}

}  // namespace

void replace_map(Scene& scene, Grid grid) {
  grid.set_lattice(scene.map().grid.lattice());
  scene.map().grid = std::move(grid);
  scene.map().doors.clear();
  scene.map().frame.reset();
  scene.map().unknown.reset();
  settle_endpoints(scene);
}

std::vector<Path> places_of(Scene scene) {
  std::vector<Path> places;
  each_thing(scene, [&](Path& points) { places.push_back(points); });
  return places;
}

void set_places(Scene& scene, const std::vector<Path>& places) {
  each_thing(scene, [next = places.begin()](Path& points) mutable { points = *next++; });
}

Piece piece_of(const GridWorld& map, Cell corner, Cell size) {
  Grid cells = shifted_cells(map.grid, size, corner * -1);
  cells.set_passages({});
  Piece piece = {cells, shifted_onto(cells, map.start, corner * -1),
                 shifted_onto(cells, map.goal, corner * -1)};
  if (map.unknown) piece.unknown = shifted_cells(map.unknown->marks, size, corner * -1);
  return piece;
}

Piece mirrored_left_right(const Piece& piece) {
  return rearranged(piece, piece.size(),
                    [&]<class At>(At at) { return At{piece.size().x - 1 - at.x, at.y}; });
}

Piece mirrored_top_bottom(const Piece& piece) {
  return rearranged(piece, piece.size(),
                    [&]<class At>(At at) { return At{at.x, piece.size().y - 1 - at.y}; });
}

Piece turned_clockwise(const Piece& piece) {
  return rearranged(piece, {piece.size().y, piece.size().x},
                    [&]<class At>(At at) { return At{piece.size().y - 1 - at.y, at.x}; });
}

Piece with_walls_swapped(const Piece& piece) {
  Piece swapped = piece;
  for (int y = 0; y < swapped.cells.height(); ++y) {
    for (Terrain& cell : swapped.cells.edit_row(y)) cell = cell == kWall ? kPlain : kWall;
  }
  return swapped;
}

void put_down(GridWorld& map, const Piece& piece, Cell corner) {
  copy_cells(piece.cells, map.grid, corner);
  if (piece.unknown && map.unknown) copy_cells(*piece.unknown, map.unknown->marks, corner);
  for (const auto& [own, end] : {std::pair{piece.start, &map.start}, {piece.goal, &map.goal}}) {
    if (const auto moved = shifted_onto(map.grid, own, corner)) *end = moved;
    if (*end && !map.grid.is_free(**end)) map.grid.set(**end, kPlain);
  }
}

void resize_map(Scene& scene, Cell size, Cell offset) {
  GridWorld& map = scene.map();
  map.grid = shifted_cells(map.grid, size, offset);
  if (map.unknown) map.unknown->marks = shifted_cells(map.unknown->marks, size, offset);
  if (map.frame && offset != Cell{})
    map.frame->top_left = map.frame->to_metres(centre(offset * -1) - 0.5);
  each_thing(scene, [&](Path& points) {
    for (Point& point : points) point += centre(offset);
  });
  for (Underlay& underlay : map.decor.underlays) underlay.corner += centre(offset);
  for (std::optional<Cell>* end : {&map.start, &map.goal}) {
    if (*end) *end = **end + offset;
  }
  settle_endpoints(scene);
}

void repaint(Scene& scene, Terrain old, Terrain terrain) {
  for (Door& door : scene.map().doors) door.floor = door.floor == old ? terrain : door.floor;
  for (PaneSettings& pane : scene.panes) {
    if (auto own = pane.agent.own_costs.extract(old)) pane.agent.set_cost(terrain, own.mapped());
  }
  Grid& grid = scene.map().grid;
  for (int y = 0; y < grid.height(); ++y) {
    if (contains(grid.row(y), old)) std::ranges::replace(grid.edit_row(y), old, terrain);
  }
}

}  // namespace pathscope
