#include "explain/narration.hpp"
#include "space/maps/sight.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

MapScene sparse_scene(Random& random, int side, int walls) {
  MapScene scene = random_scene(random, 1);
  scene.grid = Grid(side, random.between(side / 2, side));
  for (walls = random.below(walls); walls > 0; --walls)
    scene.grid.set({random.below(side), random.below(side)}, kWall);
  scene.start = {random.below(side), random.below(side)};
  scene.goal = {random.below(side), random.below(side)};
  settle_endpoints(scene);
  return scene;
}

TEST_CASE("sight is symmetric, and agrees with a naive twin and with the validator") {
  Random random(11);
  for (int round = 0; round < 240; ++round) {
    const Grid grid =
        round % 8 == 0 ? sparse_scene(random, 260, 300).grid : random_scene(random, 12).grid;
    const auto corners = static_cast<Corners>(round % 3);
    const GridGraph graph(grid, {.corners = corners});
    for (int pair = 0; pair < 100; ++pair) {
      const Cell from = graph.cell(random.below(grid.cell_count()));
      Cell to = graph.cell(random.below(grid.cell_count()));
      if (pair % 4 == 0)
        to.y = std::min(from.y + pair % 3, grid.height() - 1);  // runs longer than a word
      const bool clear = naive_sees(grid, corners, from * 2 + Cell{1, 1}, to * 2 + Cell{1, 1});
      const Ray ray = trace_ray(grid, corners, from, to);
      INFO(round, ": ", from, " to ", to);
      REQUIRE(sees(graph, from, to) == clear);
      REQUIRE(sees(graph, to, from) == clear);
      REQUIRE(ray.clear == clear);
      REQUIRE(grid.is_free(ray.cells.back()) == clear);
      REQUIRE(cells_tested(graph, from, to) == ray.cells.size());
      REQUIRE(measure_lines(grid, corners, {centre(from), centre(to)}, from, to).valid() == clear);
    }
  }
}

TEST_CASE("sight does not skip the cells that Bresenham's line does") {
  const MapScene scene = scene_of("S#../..../...G", "taut");
  CHECK_FALSE(sees(GridGraph(scene.grid, {}), *scene.start, *scene.goal));
  CHECK(solve(scene).cost() == Near{3.622583});
}

TEST_CASE("smoothing obeys the corner rule, and keeps a bend that saves cost") {
  MapScene scene = scene_of(".#G/S..");
  scene.settings.smooth = true;
  CHECK(solve(scene).cost() == Near{3});
  CHECK(solve(scene).outcome.path == Path{{0, 1}, {2, 1}, {2, 0}});
  CHECK(*solve(scene).verdict.shortest == Near{2.288246});
  scene = scene_of("S.G/...");
  scene.settings.smooth = true;
  scene.grid.set({1, 0}, terrain_costing(5));
  CHECK(solve(scene).outcome.path == Path{{0, 0}, {1, 1}, {2, 0}});
}

TEST_CASE("in an empty room every any-angle search goes straight") {
  for (const AlgorithmInfo& algorithm : algorithms()) {
    MapScene scene = scene_of("SG", algorithm.id);
    scene.grid = Grid(11, 10);
    scene.start = {1, 1};
    scene.goal = {9, 8};
    if (algorithm.replans || algorithm.samples()) continue;
    scene.settings.smooth = algorithm.path == PathForm::Edges;
    CHECK_MESSAGE(solve(scene).cost() == Near{10.630146}, std::string(algorithm.id));
  }
}

TEST_CASE("the taut string never passes between walls that meet") {
  MapScene scene = scene_of("S#/#G", "taut");
  scene.settings.corners = Corners::Squeeze;
  CHECK(solve(scene).verdict.finding == Verdict::Finding::Unreachable);
  const Grid pinched = scene_of("..#/.#./...").grid;
  CHECK_HAS(
      measure_lines(pinched, Corners::Touch, {{1, 0}, {1.5, 0.5}, {2, 1}}, {1, 0}, {2, 1}).fault,
      "slips between");
  CHECK_HAS(measure_lines(scene_of(".#./.#.").grid, Corners::Squeeze,
                          {{0, 0}, {0, 0.5}, {2, 0.5}, {2, 0}}, {0, 0}, {2, 0})
                .fault,
            "enters a wall");
}

TEST_CASE("the taut length equals that over all corners") {
  Random random(12);
  for (int round = 0; round < 1500; ++round) {
    MapScene scene = round % 50 == 0 ? sparse_scene(random, 150, 60) : random_scene(random, 18);
    scene.settings.choose("taut");
    const double expected = naive_taut(scene);
    REQUIRE_MESSAGE(solve(scene).cost() == Near{expected == kFar ? -1 : expected}, describe(scene));
  }
}

TEST_CASE("Adaptive Theta* is Lazy Theta* where nothing counts as clutter") {
  Random random(13);
  for (int round = 0; round < 100; ++round) {
    MapScene scene = random_scene(random, 25);
    scene.settings.choose("lazy-theta");
    const Outcome lazy = solve(scene).outcome;
    REQUIRE(lazy.sight_checks <= lazy.expanded);
    scene.settings.choose("adaptive-theta");
    scene.settings.own["clutter"] = 1;
    REQUIRE(solve(scene).outcome == lazy);
  }
  const GridGraph graph(scene_of("#......./#......./......../......../........").grid, {});
  CHECK(is_cluttered(graph, {2, 2}, 0.07));
  CHECK_FALSE(is_cluttered(graph, {2, 2}, 0.08));
  CHECK_FALSE(is_cluttered(graph, {7, 4}, 0));
}

TEST_CASE("a lazy search tells of its repair") {
  Replay replay(record_run(scene_of("S../##./G..", "lazy-theta")));
  replay.seek(4);
  CHECK_HAS(narrate(replay).sentence,
            "(0, 0) cannot see (2, 1), so it gets parent (2, 0) and g goes from 2.24 to 3.");
}

TEST_CASE("the published taut lengths, and how near Theta* comes" * doctest::skip(!has_data())) {
  for (const std::string map : {"AR0011SR", "Berlin_0_256", "brc202d", "random512-20-0"}) {
    Loaded loaded = taut_queries(map);
    REQUIRE(loaded.queries.size() == 50);
    for (const std::string id : {"taut", "theta", "lazy-theta"}) {
      if (id != "taut" && map.starts_with("random")) continue;
      const PreparedMap planner(loaded.scene.map().grid, {{}, id});
      Workspace workspace;
      double excess = 0;
      for (const Query& query : loaded.queries) {
        const PathCheck measure = planner.measure(
            planner.solve(query.start, query.goal, workspace).path, query.start, query.goal);
        REQUIRE(measure.fault == "");
        if (id == "taut") REQUIRE(measure.cost == Near{*query.expected, 0.001});
        excess += (measure.cost / *query.expected - 1) / 50;
      }
      CHECK_MESSAGE(excess < 0.015, id, " on ", map);
    }
  }
}

}  // namespace
}  // namespace pathscope
