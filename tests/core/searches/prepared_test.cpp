// Work that is done once and used again: jump tables, reference searches, checks and typed values.

#include "analysis/comparison.hpp"
#include "analysis/maps/map_comparison.hpp"
#include "analysis/maps/reference_search.hpp"
#include "analysis/runs/run.hpp"
#include "search/engine/algorithm_tables.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

TEST_CASE("the table of JPS+ counts the steps to a jump point, or else to a wall") {
  const MapScene scene = scene_of("S....../..#..../......G", "jps-plus");
  const PreparedMap planner(scene);
  const auto steps = [&](Cell from, int way) {
    return planner.prepared()->steps_from(planner.graph().node(from)).value()[way];
  };
  constexpr int kEast = 0;
  constexpr int kWest = 2;
  CHECK(steps({0, 0}, kEast) == 3);
  CHECK(steps({3, 0}, kEast) == -3);
  CHECK(steps({0, 1}, kEast) == -1);
  CHECK(steps({6, 2}, kWest) == 5);
  CHECK(steps({0, 0}, kWest) == 0);
  CHECK(planner.with({}).prepared() == nullptr);
  CHECK(planner.with(pane_of("jps-plus", "euclidean")).prepared() == planner.prepared());
}

TEST_CASE("JPS+ is shortest under every rule, and along the longest row") {
  Random random(21);
  for (int round = 0; round < 400; ++round) {
    MapScene scene = random_scene(random, 24);
    scene.settings = {random_movement(random), "jps-plus"};
    INFO(describe(scene));
    const double shortest = naive_shortest(scene);
    CHECK(solve(scene).cost() == Near{shortest == kFar ? -1 : shortest, 1e-6});
  }
  MapScene row = scene_of("SG", "jps-plus");
  row.grid = Grid(32768, 1);
  row.goal = {32767, 0};
  CHECK(solve(row).cost() == 32767);
}

TEST_CASE("a comparison shows what the table of JPS+ takes, and that it never scans") {
  Scene scene = cluttered_scene(1);
  scene.panes = {{{}, "jps-plus"}, {}};
  const Table table = compare_panes(scene).table;
  const auto value = [&](int row, const char* column) {
    return table.rows[row].values.at(
        std::ranges::find(table.columns, column, &Table::Column::name) - table.columns.begin());
  };
  CHECK(value(0, "Table KiB") == 40 * 40 * 16 / 1024.0);
  CHECK(value(0, "Scans") == 0);
  CHECK(value(1, "Table KiB") == 0);
}

TEST_CASE("a shared reference search gives each plan the verdict that its own would") {
  Random random(22);
  KnownReferences known;
  RunOptions sharing;
  sharing.known = &known;
  for (int round = 0; round < 40; ++round) {
    MapScene scene = random_scene(random, 12, round % 2 == 0);
    for (int change = 0; change < 8; ++change) {
      scene.settings.choose(std::array{"astar", "greedy", "theta"}[random.below(3)]);
      if (random.chance(0.3)) scene.settings = {random_movement(random), scene.settings.algorithm};
      if (random.chance(0.2)) std::swap(scene.start, scene.goal);
      INFO(describe(scene));
      const Verdict own = record_run(scene)->verdict;
      const Verdict shared = record_run(scene, nullptr, sharing)->verdict;
      CHECK(shared.shortest == own.shortest);
      CHECK(shared.best == own.best);
    }
  }
}

TEST_CASE("a run's heuristic is checked once, and the result kept only while it is held") {
  const auto run = record_run(scene_of("S.#./...G"));
  auto check = run->heuristic_check(nullptr);
  CHECK(run->heuristic_check(nullptr).get() == check.get());
  const std::weak_ptr<const HeuristicCheck> watched = check;
  check.reset();
  CHECK(watched.expired());
}

TEST_CASE("a typed heuristic's earlier queries do not change a later one") {
  Random random(23);
  for (const char* text : {"dx + 0.3 * dy", "dx + x / 7", "max(dx, dy) + gy / 5"}) {
    const MapScene scene = cluttered_scene(3);
    const PaneSettings settings = pane_of("astar", text);
    const PreparedMap used(scene.grid, settings);
    Workspace workspace;
    for (int query = 0; query < 30; ++query) {
      const Cell goal = {random.below(40), random.below(40)};
      if (!scene.grid.is_free(goal)) continue;
      const Outcome fresh = PreparedMap(scene.grid, settings).solve(*scene.start, goal, workspace);
      const Outcome again = used.solve(*scene.start, goal, workspace);
      CHECK(again.expanded == fresh.expanded);
      CHECK(again.path == fresh.path);
    }
  }
}

}  // namespace
}  // namespace pathscope
