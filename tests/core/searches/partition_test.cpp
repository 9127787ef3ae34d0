#include "analysis/runs/run.hpp"
#include "catalog/maps/partitions.hpp"
#include "geometry/triangulation.hpp"
#include "motion/obstacles.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "world/maps/clearance.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

TEST_CASE(
    "every partition finds a legal path exactly when there is one, and the visibility graph the "
    "taut one") {
  Random random(41);
  for (int round = 0; round < 1200; ++round) {
    MapScene scene = random_scene(random, round % 20 == 0 ? 45 : 14);
    if (round % 5 == 0)
      scene.grid = generate(scene.grid.width(), scene.grid.height(),
                            {static_cast<MapKind>(round / 5 % 4), round, 0.04, 1 + round % 3});
    settle_endpoints(scene);
    const bool reachable = naive_shortest(scene) != kFar;
    for (const Partition& partition : partitions()) {
      scene.settings.partition = partition.id;
      const Solved solved = solve(scene);
      INFO(describe(scene));
      REQUIRE(solved.verdict.fault == "");
      REQUIRE(solved.outcome.found() == reachable);
      if (reachable && partition.is_exact) REQUIRE(solved.cost() == Near{*solved.verdict.shortest});
    }
  }
}

TEST_CASE("a mesh route does not bend in clear sight") {
  MapScene scene = scene_of("SG");
  scene.grid = Grid(11, 10);
  scene.start = {1, 1};
  scene.goal = {9, 8};
  for (const char* id : {"navmesh", "quadtree", "visibility"}) {
    scene.settings.partition = id;
    CHECK(solve(scene).cost() == Near{10.630146});
  }
  // With one way round, the funnel gives the taut string.
  scene = scene_of("S#.../.#.#./...#G");
  scene.settings.partition = "navmesh";
  CHECK(solve(scene).cost() == Near{naive_taut(scene)});
}

TEST_CASE("the mesh is Delaunay wherever it is not constrained, and covers every outline") {
  Random random(42);
  for (int round = 0; round < 100; ++round) {
    const Grid grid = generate(30, 25, {static_cast<MapKind>(round % 4), round, 0.1, 3});
    Triangulation mesh({30, 25});
    int outline = 0;
    for (const auto& [from, to] : contours(grid)) {
      const int first = mesh.insert(from);
      mesh.constrain(first, mesh.insert(to));
      outline += to.x - from.x + to.y - from.y;
    }
    for (int edge = 0; edge < mesh.half_edge_count(); ++edge) {
      const int next = Triangulation::next(edge);
      if (mesh.twin(edge) < edge) continue;
      if (mesh.is_constrained(edge))
        outline -= static_cast<int>(glm::length(centre(mesh.origin(next) - mesh.origin(edge))));
      const Cell far = mesh.origin(Triangulation::next(Triangulation::next(mesh.twin(edge))));
      REQUIRE(
          (mesh.is_constrained(edge) || !in_circle(mesh.origin(edge), mesh.origin(next),
                                                   mesh.origin(Triangulation::next(next)), far)));
    }
    REQUIRE(outline == 0);
  }
}

TEST_CASE("every method keeps an agent's radius clear of the walls") {
  Random random(43);
  int found = 0;
  for (int round = 0; round < 400; ++round) {
    MapScene scene =
        scene_of("SG", round % 2 == 0 ? "astar" : algorithms()[round / 2 % algorithms().size()].id);
    if (round % 2 == 0) scene.settings.partition = partitions()[round / 2 % 5].id;
    scene.grid = generate(30, 30, {MapKind::Random, round, 0.012});
    scene.start = {4, 4};
    scene.goal = {25, 24};
    scene.settings.agent.radius = random.real(0.1, 2.2);
    const PreparedMap planner(scene.grid, scene.settings);
    if (error_of([&] { planner.check_endpoints(scene); }) != "no error") continue;
    const Path path = solve(scene).outcome.path;
    const Obstacles obstacles(scene.grid, {});
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
      for (int part = 0; part <= 20; ++part)
        REQUIRE(obstacles.nearest(path[leg - 1] + (path[leg] - path[leg - 1]) * (part / 20.0))
                    .distance >= scene.settings.agent.radius - 1e-9);
    }
    found += !path.empty();
    const std::vector<float> clearance = clearances(scene.grid, 99);
    REQUIRE(clearance[round] ==
            Near{obstacles.nearest(Point(round % 30, round / 30)).distance, 1e-5});
  }
  CHECK(found > 200);
}

TEST_CASE("a division that would be too large says so") {
  MapScene scene = scene_of("SG");
  scene.grid = generate(900, 900, {MapKind::Random, 1, 0.4});
  scene.settings.partition = "navmesh";
  CHECK_HAS(error_of([&] { PreparedMap(scene.grid, scene.settings); }), "too intricate");
}

TEST_CASE("an enclosed agent stops, and goes on when the way is cleared") {
  for (const char* id : {"dstar-lite", "local-repair"}) {
    MapScene scene = scene_of("S.#.G/..#../.....", id);
    CHECK(solve(scene).cost() == Near{6.828427});
    scene.settings.changes = {{0, {2, 2}, kWall}};
    CHECK(solve(scene).outcome.status == Status::NoPath);
    scene.settings.changes.push_back({1, {2, 2}, kPlain});
    CHECK(solve(scene).cost() == Near{6.828427});
  }
}

TEST_CASE(
    "after any edits D* Lite's plan costs the same as a naive search's, and local repair finds a "
    "way when there is one") {
  Random random(44);
  int repairs = 0;
  for (int round = 0; round < 800; ++round) {
    MapScene scene = random_scene(random, 14, round % 3 == 0);
    scene.settings = {random_movement(random), round % 4 == 3 ? "local-repair" : "dstar-lite"};
    scene.settings.sensor = round % 5 == 0 ? 2 : 0;
    for (int tick = 0; tick < 12; tick += random.below(2)) {
      scene.settings.changes.push_back(
          {tick,
           {random.below(14), random.below(14)},
           std::array<Terrain, 4>{kWall, kPlain, terrain_costing(0.5),
                                  terrain_costing(4)}[random.below(4)]});
    }
    const auto run = record_run(scene);
    INFO(describe(scene));
    REQUIRE(run->verdict.fault == "");
    for (const Annotations::Repair& repair : run->log.annotations.repairs) {
      MapScene then = scene;
      then.grid = first_belief(scene.grid, scene.settings);
      for (const auto& [step, cell, terrain] : run->log.annotations.learned)
        then.grid.set(cell, step <= repair.step ? terrain : then.grid.at(cell));
      for (const Annotations::Mark& mark : run->log.annotations.marks) {
        if (mark.kind == Annotations::Mark::Kind::Walked && mark.step < repair.step)
          then.start = cell_at(mark.points.back());
      }
      const double shortest = naive_shortest(then);
      REQUIRE((repair.cost == kInfiniteCost) == (shortest == kFar));
      if (shortest != kFar) REQUIRE(to_real(repair.fresh_cost) == Near{shortest});
      if (scene.settings.algorithm == "dstar-lite") REQUIRE(repair.cost == repair.fresh_cost);
      ++repairs;
    }
  }
  CHECK(repairs > 2000);
}

}  // namespace
}  // namespace pathscope
