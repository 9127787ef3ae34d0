// What verdicts and sentences say must be true as it is written.
#include "analysis/maps/heuristic_check.hpp"
#include "analysis/runs/run.hpp"
#include "base/formulas/shown_sum.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

std::string explanation_of(const Scene& scene) {
  return record_run(scene)->verdict.explanation();
}

// Two rooms with a door of nine cells between them.
Scene rooms_with_a_door() {
  Scene scene = scene_on(Grid(41, 31), Cell{8, 15}, Cell{32, 15});
  paint_rectangle(scene.map().grid, {20, 0}, {20, 30}, kWall);
  paint_rectangle(scene.map().grid, {20, 11}, {20, 19}, kPlain);
  return scene;
}

TEST_CASE("a verdict says among which paths it is shortest") {
  CHECK(solve(scene_of(".#G/S..")).verdict.headline() == "Shortest grid path, 3.00");
  CHECK(solve(scene_of(".#G/S..")).verdict.explanation() ==
        "No path on the grid is shorter (8 directions, corners: avoid).");
  CHECK(solve(scene_of(".#G/S..", "taut")).verdict.headline() == "Shortest any-angle path, 2.29");

  Scene scene = scene_of(".#G/S..", "theta");
  CHECK_HAS(explanation_of(scene), "This path may not touch a wall");
  scene.pane().corners = Corners::Touch;
  CHECK_HAS(explanation_of(scene), "other rules");
  CHECK_FALSE(contains(explanation_of(scene), "may not touch"));
}

TEST_CASE("on terrain a path is costlier, not longer") {
  const Verdict verdict = solve(scene_of("S9G/...", "bfs")).verdict;
  CHECK(verdict.headline() == "Not cheapest, 10.00");
  CHECK(verdict.explanation() == "That costs 253.6% more than the cheapest grid path, 2.83.");
  CHECK(solve(scene_of("S9G/...")).verdict.headline() == "Cheapest grid path, 2.83");
}

TEST_CASE("no path names its cause, and what would connect the two") {
  CHECK_HAS(explanation_of(scene_of("S.#./..#./##../...G")), "squeeze would give 4.24");
  CHECK_HAS(explanation_of(scene_of("S#/#G", "taut")), "squeeze would give 1.41");
  CHECK_HAS(explanation_of(scene_of("S#G")), "clearing (1, 0) would open it");
  CHECK_HAS(explanation_of(scene_of("S#.#G")), "clearing 2 cells, from (1, 0) to (3, 0)");

  Scene scene = rooms_with_a_door();
  scene.pane().agent.radius = 5;
  CHECK_HAS(explanation_of(scene), "The radius, 5, is too large for the way: 4.5 would pass.");
  scene.pane().agent.radius = 0;
  scene.pane().cell_size = 8;
  CHECK_HAS(explanation_of(scene), "The cell size, 8, closes the way: 6 would pass.");

  scene = rooms_with_a_door();
  scene.map().unknown = {Grid(41, 31)};
  for (Grid* grid : {&scene.map().grid, &scene.map().unknown->marks})
    paint_rectangle(*grid, {20, 11}, {20, 19}, kWall);
  CHECK_HAS(explanation_of(scene),
            "Unknown cells close the way: taken for free, they would give 24.00.");
  scene.pane().agent.radius = 5;
  CHECK_HAS(explanation_of(scene),
            "It would take a smaller radius, and unknown cells taken for free.");
}

TEST_CASE("the corner rule is blamed exactly when squeezing gives a path") {
  Random random(14);
  int blamed = 0;
  for (int round = 0; round < 400; ++round) {
    Scene scene = random_scene(random, 9);
    scene.pane() = {random_movement(random)};
    if (naive_shortest(map_scene(scene)) != kFar) continue;
    const bool says_squeeze = contains(explanation_of(scene), "squeeze");
    scene.pane() = {{Moves::Eight, Corners::Squeeze}};
    REQUIRE(says_squeeze == (naive_shortest(map_scene(scene)) != kFar));
    blamed += says_squeeze;
  }
  CHECK(blamed > 10);
}

TEST_CASE("a setting that has no effect is named") {
  PaneSettings settings = {{Moves::Eight, Corners::Squeeze}};
  CHECK(unused_settings(settings, GridWorld()).empty());
  settings.agent.radius = 0.1;
  CHECK(unused_settings(settings, GridWorld()) ==
        std::vector<std::string>{
            "corners=squeeze has no effect. An agent with a radius cuts no corners."});
}

TEST_CASE("the heuristic that is checked is the one that the search used") {
  CHECK(check_heuristic(as_searched(scene_of("S../..G", "dijkstra"))).highest_h == 0);
  Scene scene = scene_of("S../..G", "greedy");
  scene.pane().weight = 3;
  CHECK(check_heuristic(as_searched(map_scene(scene))).admissible());
}

TEST_CASE("each number of a sum is its own value, and the sum says when they do not add up") {
  CHECK(shown_sum(kRootTwo, kRootTwo, 2).second == "1.41");
  CHECK(roomy_sum(kRootTwo, kRootTwo).total == "2.828");
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    const double g = random.real(0, 50);
    const double h = random.real(0, 50);
    const double weight = std::array{1.0, 1.0, 0.0, 0.5, 1.2, 2.0, 50.0}[random.below(7)];
    const ShownSum sum = shown_sum(g, h, 2, weight);
    REQUIRE(*parse_real(sum.first) == Near{g, 0.005});
    REQUIRE(*parse_real(sum.second) == Near{h, 0.005});
    REQUIRE(*parse_real(sum.total) == Near{g + weight * h, 0.005});
    const double gap =
        *parse_real(sum.first) + weight * *parse_real(sum.second) - *parse_real(sum.total);
    REQUIRE((std::abs(gap) < 0.00491 || sum.equals == std::string_view("≈")));
  }
}

}  // namespace
}  // namespace pathscope
