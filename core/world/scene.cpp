#include "world/scene.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/graphs/graph_layout.hpp"
#include "world/maps/cover.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

Cell settle(Grid& grid, Cell wanted) {
  wanted = cell_within(grid, centre(wanted));
  if (const auto free = nearest_free(grid, wanted)) return *free;
  grid.set(wanted, kPlain);
  return wanted;
}

void check_endpoint(const Grid& grid, std::optional<Cell> cell, const char* name,
                    const char* flag) {
  if (!cell) throw InputError(fmt::format("there is no {}: give one with {} X,Y", name, flag));
  if (!grid.contains(*cell)) {
    const Cell swapped = {cell->y, cell->x};
    throw InputError(
        fmt::format("the {} {} is outside the {} by {} map{}", name, to_text(*cell), grid.width(),
                    grid.height(),
                    grid.contains(swapped)
                        ? fmt::format("; the column comes first and then the row, and {} is inside",
                                      to_text(swapped))
                        : ""));
  }
  if (!grid.is_free(*cell))
    throw InputError(fmt::format("the {} {} is in a wall", name, to_text(*cell)));
}

// Edges are usually listed from the start toward the goal.
void settle_graph(Scene& scene) {
  const NamedGraph& graph = *scene.graph;
  GraphEnds& ends = scene.ends;
  if (!graph.links.empty()) {
    if (ends.start.empty()) ends.start = graph.nodes[graph.links.front().from].name;
    const NamedGraph::Link& last = graph.links.back();
    if (ends.goals.empty())
      ends.goals = {
          graph.nodes[graph.nodes[last.to].name == ends.start ? last.from : last.to].name};
  }
  if (graph.has_positions || is_bare_tree(scene)) return;
  NamedGraph laid_out = graph;
  lay_out(laid_out, graph.find(ends.start));
  scene.graph = share(std::move(laid_out));
}

void check_graph_end(const NamedGraph& graph, const std::string& name, const char* role) {
  if (graph.find(name) != kNoNode) return;
  constexpr std::size_t kMostListed = 30;
  std::vector<std::string> names;
  for (std::size_t node = 0; node < std::min(kMostListed, graph.nodes.size()); ++node)
    names.push_back(graph.nodes[node].name);
  throw InputError(fmt::format("the {} {} is no node of the graph; it has {}{}", role,
                               in_quotes(name), join(names, ", "),
                               graph.nodes.size() > kMostListed ? " and more" : ""));
}

}  // namespace

const char* world_noun(World world) {
  return std::array{"a map", "a graph", "a puzzle"}[static_cast<int>(world)];
}

void check_is_map(const Scene& scene, std::string_view who) {
  if (!scene.is_map())
    throw InputError(fmt::format("{} needs a map, and this is {}", who, world_noun(scene.world())));
}

void check_graph_ends(const Scene& scene) {
  if (scene.ends.start.empty()) throw InputError("there is no start: give one with --from NAME");
  check_graph_end(*scene.graph, scene.ends.start, "start");
  if (scene.ends.goals.empty()) throw InputError("there is no goal: give one with --to NAME");
  for (const std::string& goal : scene.ends.goals) check_graph_end(*scene.graph, goal, "goal");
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

void settle_endpoints(Scene& scene) {
  if (scene.graph) settle_graph(scene);
  const int width = scene.grid.width();
  const int middle = scene.grid.height() / 2;
  scene.start = settle(scene.grid, scene.start.value_or(Cell{width / 6, middle}));
  if (scene.goal && scene.grid.contains(*scene.goal) && scene.plan.tolerance > 0) return;
  scene.goal = settle(scene.grid, scene.goal.value_or(Cell{width - 1 - width / 6, middle}));
}

void check_endpoints(const Scene& scene, const Grid& grid) {
  check_endpoint(grid, scene.start, "start", "--from");
  check_endpoint(grid, scene.goal, "goal", "--to");
}

const Parameters<Scene>& scene_parameters() {
  static const Parameters<Scene> parameters = {
      parameter<Scene>(
          &Scene::mode,
          {.key = "view",
           .label = "View",
           .help = "The view that the scene opens in.",
           .choices = {{"search", "Search"}, {"fields", "Fields"}, {"crowds", "Crowds"}}}),
      parameter<Scene>(&Scene::seed, {"seed", "Seed", "The same seed gives the same run.", 0, 2e9}),
      parameter<Scene>(
          &Scene::cover,
          {"cover", "Cover",
           "At 0, a search sees every cell that a shape reaches into as a wall. Above 0, shapes "
           "must cover this share of it, so a path may run into a shape, and then fails.",
           0, 1}),
      {{.key = "unknown",
        .label = "Unknown",
        .help = "Whether the unknown cells of a robot's map count as wall or as free.",
        .choices = {{"wall", "Wall"}, {"free", "Free"}},
        .type = ParameterInfo::Type::Choice},
       [](const Scene& scene) {
         return scene.unknown && scene.unknown->taken_for != kWall ? 1.0 : 0.0;
       },
       [](Scene& scene, double free) {
         if (scene.unknown) scene.unknown->take_for(free != 0 ? kPlain : kWall, scene.grid);
       }},
  };
  return parameters;
}

Grid search_grid(const Scene& scene) {
  const int size = scene.plan.partition == "grid" ? scene.plan.cell_size : 1;
  if (size == 1 || scene.shapes.empty()) return covered(scene.grid, scene.shapes, scene.cover);
  // With larger cells, it is their share that counts.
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
    const Cell block = {index % blocks.width(), index / blocks.width()};
    if (!blocks.is_free(block))
      paint_rectangle(grid, block * size, block * size + Cell{size - 1, size - 1}, kWall);
  }
  return grid;
}

void replace_map(Scene& scene, Grid grid) {
  scene.grid = std::move(grid);
  scene.frame.reset();
  scene.unknown.reset();
  settle_endpoints(scene);
}

Scene scene_of_pane(Scene scene, std::size_t pane) {
  scene.plan = SearchSettings(scene.plan_of(pane));
  scene.compared_settings.clear();
  return scene;
}

std::optional<Bounds> known_region(const Scene& scene) {
  if (!scene.unknown) return std::nullopt;
  const Grid& marks = scene.unknown->marks;
  Bounds known = {Point(kLongestSide), Point(-1)};
  for (int y = 0; y < marks.height(); ++y) {
    const auto row = marks.row(y);
    const auto first = std::ranges::find(row, kPlain) - row.begin();
    if (first == marks.width()) continue;
    const auto last = row.rend() - std::find(row.rbegin(), row.rend(), kPlain) - 1;
    known = {glm::min(known.min, Point(first, y)), glm::max(known.max, Point(last, y))};
  }
  if (known.max.x < 0) return std::nullopt;
  const Bounds map = bounds_of(scene.grid);
  return Bounds{map.nearest(known.min - 4.5), map.nearest(known.max + 4.5)};
}

}  // namespace pathscope
