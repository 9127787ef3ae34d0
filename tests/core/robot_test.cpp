// Real sizes, costmaps, and straight legs on terrain.

#include <numbers>

#include "analysis/motion/crowd_report.hpp"
#include "analysis/runs/run.hpp"
#include "catalog/maps/partitions.hpp"
#include "io/load.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "world/maps/costmap.hpp"

namespace pathscope {
namespace {

// Two rooms of 5 cm cells, with a door of 45 cm between them.
MapScene door_scene() {
  MapScene scene = scene_of("S.G");
  scene.grid = Grid(41, 31);
  for (int y = 0; y < 31; ++y) scene.grid.set({20, y}, y >= 11 && y <= 19 ? kPlain : kWall);
  scene.start = {8, 7};
  scene.goal = {32, 22};
  scene.frame = MapFrame{0.05};
  return scene;
}

double least_gap(const Grid& grid, const Path& path) {
  double least = kFar;
  for (std::size_t leg = 1; leg < path.size(); ++leg)
    least = std::min(least, naive_gap(grid, path[leg - 1], path[leg]));
  return least;
}

std::vector<PaneSettings> plans_with_legs() {
  std::vector<PaneSettings> plans;
  for (const AlgorithmInfo& algorithm : algorithms()) {
    if (algorithm.path != PathForm::Edges) plans.push_back({{}, algorithm.id});
  }
  for (const Partition& partition : partitions()) {
    plans.emplace_back().partition = partition.id;
    plans.back().smooth = plans.back().partition == "grid";
  }
  return plans;
}

TEST_CASE("a robot 0.44 m wide passes a door of 0.45, and one of 0.46 does not") {
  MapScene scene = door_scene();
  for (const PaneSettings& settings : plans_with_legs()) {
    scene.settings = settings;
    INFO(settings.algorithm, " on ", settings.partition);
    scene.settings.own["samples"] = 20'000;
    scene.settings.agent.radius = scene.scale().to_cells(0.22);
    const Solved solved = solve(scene);
    CHECK(solved.outcome.found());
    CHECK(solved.verdict.fault == "");
    CHECK(least_gap(scene.grid, solved.outcome.path) >= 4.4 - 1e-6);
    scene.settings.own["samples"] = 500;
    scene.settings.agent.radius = scene.scale().to_cells(0.23);
    CHECK_FALSE(solve(scene).outcome.found());
  }
  scene.settings = {{}, "taut"};
  scene.settings.agent.radius = 5;
  CHECK_HAS(record_run(scene)->verdict.explanation(), "4.5 (0.225 m) would pass");
}

TEST_CASE("the taut path of a disc is two tangents and an arc round each corner") {
  MapScene scene = scene_of("S.G", "taut");
  scene.grid = Grid(21, 21);
  scene.grid.set({10, 10}, kWall);
  scene.start = {3, 10};
  scene.goal = {17, 10};
  scene.settings.agent.radius = 2;
  const double to_corner = std::hypot(6.5, 0.5);
  const double arc = 2 * (std::atan2(0.5, 6.5) + std::asin(2 / to_corner));
  CHECK(solve(scene).cost() == Near{2 * (std::sqrt(to_corner * to_corner - 4) + arc) + 1, 0.002});
}

TEST_CASE("with any radius every path keeps it, and none beats the taut one") {
  Random random(44);
  int found = 0;
  for (int round = 0; round < 60; ++round) {
    MapScene scene = scene_of("S.G");
    scene.grid = Grid(16, 13);
    for (int wall = random.below(14); wall > 0; --wall)
      scene.grid.set({random.between(4, 11), random.below(13)}, kWall);
    scene.start = {1, random.between(1, 11)};
    scene.goal = {14, random.between(1, 11)};
    const double radius = random.chance(0.3) ? 0.5 * random.between(1, 3) : random.real(0.05, 1.5);
    for (const PaneSettings& settings : plans_with_legs()) {
      scene.settings = settings;
      scene.settings.agent.radius = radius;
      scene.settings.own["samples"] = 200;
      INFO(describe(scene));
      const Solved solved = solve(scene);
      if (!solved.outcome.found()) continue;
      ++found;
      REQUIRE(solved.verdict.fault == "");
      REQUIRE(least_gap(scene.grid, solved.outcome.path) >= radius - 1e-6);
      REQUIRE(solved.verdict.shortest.value_or(kFar) <= solved.cost() * 1.001);
    }
  }
  CHECK(found > 400);
}

TEST_CASE("the validator finds a leg that is too near a wall") {
  const Grid grid = scene_of("S..../...../..#../...../....G").grid;
  const Path path = {{1, 1}, {3, 1}};
  CHECK(clearance_fault(grid, {}, 0.5, path) == "");
  CHECK(clearance_fault(grid, {}, 0.51, path) != "");
}

TEST_CASE("a goal in a wall takes the nearest cell within the tolerance that can be reached") {
  MapScene scene = scene_of("S..###.G");
  scene.goal = {5, 0};
  scene.settings.agent.tolerance = 3;
  const auto run = record_run(scene);
  CHECK(run->outcome.path.back() == Point(2, 0));
  CHECK_HAS(run->verdict.explanation(), "it heads for (2, 0), which is 3.00 from it");
  scene.settings.agent.tolerance = 0.9;
  CHECK_HAS(error_of([&] { record_run(scene); }), "nowhere within the tolerance");
}

int nav2_cost(const MapScene& scene, Cell cell) {
  double metres = kFar;
  for (int index = 0; index < scene.grid.cell_count(); ++index) {
    const Cell other = {index % scene.grid.width(), index / scene.grid.width()};
    if (!scene.grid.is_free(other))
      metres = std::min(metres, 0.05 * std::hypot(other.x - cell.x, other.y - cell.y));
  }
  const double inscribed = 0.05 * scene.settings.agent.radius;
  if (metres == 0) return 254;
  if (metres <= inscribed) return 253;
  if (metres > 0.05 * std::ceil(scene.settings.agent.inflation)) return 0;
  return static_cast<int>(
      252 * std::exp(-scene.settings.agent.cost_scaling_factor * (metres - inscribed)));
}

TEST_CASE("inflation is Nav2's, cell for cell") {
  Random random(9);
  for (int round = 0; round < 30; ++round) {
    MapScene scene = scene_of("S.G");
    scene.grid = Grid(27, 19);
    for (int wall = random.below(9); wall > 0; --wall)
      scene.grid.set({random.below(27), random.below(19)}, kWall);
    scene.settings.agent.radius = round % 2 == 0 ? random.real(0, 5) : random.below(5);
    scene.settings.agent.inflation = round % 3 == 0 ? 11 : random.real(0, 14);
    scene.settings.agent.cost_scaling_factor = random.real(0, 10);
    const auto costs = costmap(scene.grid, scene.settings.agent, {0.05});
    for (int index = 0; index < scene.grid.cell_count(); ++index)
      REQUIRE(costs[index] == nav2_cost(scene, {index % 27, index / 27}));
  }
}

TEST_CASE("with inflation a path keeps to the middle of a corridor") {
  MapScene scene = scene_of("S.G");
  scene.grid = Grid(60, 17);
  for (int x = 0; x < 120; ++x) scene.grid.set({x % 60, x / 60 * 16}, kWall);
  scene.start = {0, 3};
  scene.goal = {59, 3};
  scene.frame = MapFrame{0.05};
  for (const char* algorithm : {"astar", "theta", "lazy-theta"}) {
    scene.settings = {{}, algorithm};
    scene.settings.agent.inflation = 11;
    const Path path = solve(scene).outcome.path;
    const auto after = std::ranges::find_if(path, [](Point point) { return point.x > 30; });
    CHECK_MESSAGE((after->y == 8 && after[-1].y == 8), algorithm);
  }
}

TEST_CASE("on depot, inflation keeps a path off the racks" * doctest::skip(!has_data())) {
  MapScene scene = map_scene(load((data_folder() / "ros/depot.yaml").string()).scene);
  scene.start = {60, 60};
  scene.goal = {560, 250};
  scene.settings.agent.radius = 4.4;
  const auto cells_near_walls = [&] {
    PaneSettings within_40_cm;
    within_40_cm.agent.radius = 8;
    const auto costs = costmap(scene.grid, within_40_cm.agent, scene.scale());
    return std::ranges::count_if(solve(scene).outcome.path, [&](Point at) {
      return costs[cell_at(at).y * scene.grid.width() + cell_at(at).x] > 0;
    });
  };
  CHECK(cells_near_walls() > 20);
  scene.settings.agent.inflation = 11;
  CHECK(cells_near_walls() == 0);
}

// By many small pieces.
double summed_cost(const Grid& grid, const Path& path) {
  constexpr int kPieces = 4000;
  double cost = 0;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Point piece = (path[leg] - path[leg - 1]) / double{kPieces};
    for (int index = 0; index < kPieces; ++index)
      cost += glm::length(piece) *
              terrain_cost(grid.at(cell_at(path[leg - 1] + piece * (index + 0.5))));
  }
  return cost;
}

TEST_CASE("on terrain a leg costs what it crosses, and the verdict names the grid path") {
  Random random(12);
  for (int round = 0; round < 150; ++round) {
    MapScene scene = random_scene(random, 12, true);
    scene.settings.choose(std::array{"theta", "lazy-theta", "astar"}[round % 3]);
    scene.settings.smooth = round % 3 == 2;
    INFO(describe(scene));
    const Solved solved = solve(scene);
    if (!solved.outcome.found() || !solved.verdict.on_terrain) continue;
    REQUIRE(solved.cost() ==
            Near{summed_cost(scene.grid, solved.outcome.path), 0.01 * solved.cost() + 1e-9});
    REQUIRE(solved.cost() <= naive_shortest(scene) + 1e-6);
    CHECK_HAS(solved.verdict.explanation(), "the cheapest grid path");
  }
}

// A room of 8 by 6 m with a door of 1 m, at so many cells a metre.
MapScene room_at(int cells) {
  MapScene scene = scene_of("S.G");
  scene.grid = Grid(12 * cells, 6 * cells);
  for (int y = 0; y < 6 * cells; ++y) {
    for (int x = 8 * cells; x < 9 * cells && y / cells != 3; ++x) scene.grid.set({x, y}, kWall);
  }
  scene.frame = MapFrame{1.0 / cells};
  const auto box = [&](Point from, Point to) {
    return Bounds{from * (1.0 * cells) - 0.5, to * (1.0 * cells) - 0.5};
  };
  scene.crowd.groups = {{.areas = {{box({0.5, 0.5}, {6, 5.5}), 8}}}};
  scene.crowd.exits = {{box({11, 0}, {12, 6})}};
  return scene;
}

TEST_CASE("a crowd leaves a room in the same time, whatever the size of its cells") {
  const CrowdState coarse = run_crowd(room_at(1)).state;
  const CrowdState fine = run_crowd(room_at(20)).state;
  REQUIRE(fine.exit_times.size() == 8);
  CHECK(fine.wall_crossings == 0);
  CHECK(fine.exit_times.front() == Near{coarse.exit_times.front(), 0.1});
  CHECK(fine.exit_times.back() == Near{coarse.exit_times.back(), 1.5});
}

TEST_CASE("a crowd that was saved in version 3 still takes a cell for a metre") {
  std::string text = scene_to_json(room_at(2)).dump();
  CHECK(load_bytes(text).scene.map().crowd_cell() == 0.5);
  text.replace(text.find("\"version\": 5"), 12, "\"version\": 3");
  const MapScene old = map_scene(load_bytes(text).scene);
  CHECK(old.crowd_cell() == 1);
  CHECK(load_bytes(scene_to_json(old).dump()).scene.map().crowd_cell() == 1);
}

TEST_CASE("a robot's settings in a scene of version 4 are read") {
  const MapScene scene =
      map_scene(load((project_root() / "tests/files/scene-v4-robot.json").string()).scene);
  const PaneSettings& settings = scene.settings;
  CHECK(std::tie(settings.agent.radius, settings.agent.tolerance, settings.agent.inflation,
                 settings.agent.cost_scaling_factor,
                 settings.agent.inflation_weight) == std::tuple(1.5, 2, 4, 5, 1.5));
  CHECK(settings.own == std::map<std::string, double>{{"samples", 300},
                                                      {"goal_bias", 0.1},
                                                      {"step_length", 2},
                                                      {"near_radius", 3},
                                                      {"neighbours", 7}});
  CHECK_FALSE(scene.crowd.to_scale);
}

}  // namespace
}  // namespace pathscope
