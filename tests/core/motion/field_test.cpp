#include "analysis/motion/field_report.hpp"
#include "analysis/motion/routing.hpp"
#include "catalog/maps/partitions.hpp"
#include "geometry/path.hpp"
#include "io/load.hpp"
#include "motion/fields/traps.hpp"
#include "space/maps/validator.hpp"
#include "support/check.hpp"
#include "world/maps/cover.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

FieldRun simulate(const MapScene& scene) {
  return simulate_field(scene, router_for(scene));
}

// The reference cases lie along y = 0 with the origin at (10, 10) of this map.
MapScene point_obstacle(int start, int goal, double obstacle) {
  MapScene scene;
  scene.grid = Grid(31, 21);
  scene.start = {10 + start, 10};
  scene.goal = {10 + goal, 10};
  scene.shapes = {Shape::circle({10 + obstacle, 10}, 0)};
  scene.field.range = 2;
  return scene;
}

MapScene random_cup(Random& random) {
  const int half = random.between(2, 7);
  const int depth = random.between(3, 8);
  MapScene scene;
  scene.grid = Grid(44, 35);
  paint_rectangle(scene.grid, {26 - depth, 17 - half - 1}, {26, 17 + half + 1}, kWall);
  paint_rectangle(scene.grid, {26 - depth, 17 - half}, {25, 17 + half}, kPlain);
  scene.start = {random.between(3, 10), 17 + random.between(-1, 1)};
  scene.goal = {random.between(31, 41), 17 + random.between(-1, 1)};
  scene.field.max_steps = 5000;
  scene.seed = random.below(1000);
  return scene;
}

TEST_CASE("four circles: the published steps, the minimum, and the weaker repulsion") {
  MapScene scene = map_scene(load("example:four-circles").scene);
  const Journey trapped = simulate(scene).journeys.front();
  CHECK(glm::distance(trapped.frames.at(20).at, Point(3.828387, 3.828468)) < 2e-6);
  CHECK(glm::distance(trapped.frames.at(50).at, Point(5.213188, 8.526613)) < 2e-6);
  CHECK(trapped.status == AgentStatus::LocalMinimum);
  CHECK(glm::distance(*trapped.minimum, Point(5.2323, 8.6314)) < 1e-4);
  scene.field.k_rep = 10;
  const Journey arrived = simulate(scene).journeys.front();
  CHECK(arrived.status == AgentStatus::Arrived);
  CHECK(arrived.steps() == 141);
  CHECK(glm::distance(arrived.frames.back().at, Point(17.931508, 18.346773)) < 2e-6);
}

TEST_CASE("a point obstacle makes a minimum before it, or holds the agent off its goal") {
  CHECK(simulate(point_obstacle(0, 10, 5)).journeys.front().minimum->x == Near{13.4689, 1e-4});
  MapScene beside = point_obstacle(-3, 0, 0.5);
  beside.field.k_rep = 1;
  beside.field.arrival = 0.1;
  beside.field.step = 0.1;
  const Journey held = simulate(beside).journeys.front();
  CHECK(held.status == AgentStatus::GoalRepelled);
  CHECK(held.minimum->x == Near{9.5, 1e-4});
  beside.field.fade = true;
  CHECK(simulate(beside).status() == AgentStatus::Arrived);
}

TEST_CASE("a step that overshoots the goal is told apart from a minimum") {
  MapScene scene = point_obstacle(0, 5, 15);
  scene.field.step = 2;
  CHECK(simulate(scene).status() == AgentStatus::Oscillating);
  scene.field.max_steps = 1;
  CHECK(simulate(scene).status() == AgentStatus::Limit);
}

TEST_CASE("a painted wall repels once, from its nearest point") {
  Grid grid(30, 30);
  paint_rectangle(grid, {15, 8}, {16, 22}, kWall);
  const Obstacles obstacles(grid, {});
  const Field field = {&obstacles, {}, 0, {12.5, 15.2}};
  CHECK(field.at({12.5, 15.2}).force.x == Near{-100 * (1 / 2.0 - 1 / 5.0) / 4});
  CHECK(field.at({12.5, 15.2}).force.y == 0);
}

TEST_CASE("distances to walls and shapes equal those to every cell and edge") {
  Random random(21);
  for (int round = 0; round < 300; ++round) {
    const Grid grid = random_scene(random, 14).grid;
    const Point at(random.real(-0.5, grid.width() - 0.5), random.real(-0.5, grid.height() - 0.5));
    double expected = 1e9;
    for (int y = -1; y <= grid.height(); ++y) {
      for (int x = -1; x <= grid.width(); ++x) {
        if (!grid.is_free({x, y}))
          expected = std::min(expected, std::hypot(std::max(0.0, std::abs(at.x - x) - 0.5),
                                                   std::max(0.0, std::abs(at.y - y) - 0.5)));
      }
    }
    REQUIRE(Obstacles(grid, {}).nearest(at).distance == Near{expected});
  }
  const Shape notched = {Shape::Kind::Polygon, {{0, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}};
  CHECK(notched.surface({2, 3}).distance == Near{std::sqrt(0.5)});
  CHECK(notched.surface({2, 0.5}).distance == Near{-0.5});
  CHECK(notched.surface({2, 0}).normal == Point(0, -1));
}

TEST_CASE("every force is finite, and is the downhill slope of its potential") {
  Grid grid(20, 20);
  paint_rectangle(grid, {3, 3}, {5, 4}, kWall);
  const Obstacles obstacles(grid, {Shape::circle({14, 5}, 2),
                                   Shape::rectangle({3, 12}, {6, 15}),
                                   {Shape::Kind::Polygon, {{12, 12}, {17, 13}, {14, 17}}}});
  VirtualObstacles bumps;
  bumps.add({{9, 14}, -30, 4});
  Field field = {&obstacles, {}, 0.3, {10, 9}, {{{8, 8}, 12, 6}}, {{{8, 2}, {11, 4}, 0.5, false}},
                 &bumps,     1};
  Random random(22);
  for (int round = 0; round < 2000; ++round) {
    field.settings.fade = round % 2 == 1;
    const Point at(random.real(0, 19), random.real(0, 19));
    std::vector<Force> parts;
    const Point force = field.at(at, &parts).force;
    REQUIRE(glm::distance(sum_of(parts), force) < 1e-9 * (1 + glm::length(force)));
    REQUIRE(std::isfinite(glm::length(field.at(centre(cell_at(at))).force)));
    if (!grid.is_free(cell_at(at))) continue;
    const auto fall = [&](Point nudge) {
      return (field.at(at - nudge).potential - field.at(at + nudge).potential) / 2e-6;
    };
    REQUIRE(glm::distance(Point(fall({1e-6, 0}), fall({0, 1e-6})), force) <
            1e-4 * (1 + glm::length(force)));
  }
  CHECK(field.at({14.5, 5}).force.x > 1e3);
}

TEST_CASE("no step crosses a wall, whatever the gains, the step and the way out") {
  Random random(23);
  for (int round = 0; round < 250; ++round) {
    MapScene scene = random_scene(random, 16);
    scene.field.k_rep = std::array{0.0, 1.0, 100.0}[random.below(3)];
    scene.field.step = std::array{0.3, 1.0, 4.0}[random.below(3)];
    scene.field.escape = static_cast<Escape>(round % 5);
    scene.field.max_steps = 150;
    const Path path = simulate(scene).journeys.front().path();
    Path ending_in_a_cell = path;
    ending_in_a_cell.push_back(centre(cell_at(path.back())));
    REQUIRE_MESSAGE(measure_lines(scene.grid, Corners::Avoid, ending_in_a_cell, *scene.start,
                                  cell_at(path.back()))
                            .fault == "",
                    describe(scene));
  }
}

TEST_CASE("cups trap the plain field; guided always arrives, and virtual obstacles nearly always") {
  Random random(24);
  std::array<int, 5> arrivals = {};
  constexpr int kCups = 60;
  for (int round = 0; round < kCups; ++round) {
    MapScene scene = random_cup(random);
    CHECK_MESSAGE(simulate(scene).status() == AgentStatus::LocalMinimum, describe(scene));
    for (int escape = 1; escape < 5; ++escape) {
      scene.field.escape = static_cast<Escape>(escape);
      arrivals[escape] += simulate(scene).status() == AgentStatus::Arrived;
    }
  }
  INFO(arrivals[1], " ", arrivals[2], " ", arrivals[3]);
  CHECK(arrivals[static_cast<int>(Escape::Guided)] == kCups);
  CHECK(arrivals[static_cast<int>(Escape::VirtualObstacle)] >= kCups - 1);
  CHECK(arrivals[static_cast<int>(Escape::Random)] >= kCups / 2);
  CHECK(arrivals[static_cast<int>(Escape::Annealing)] >= kCups / 2);
}

TEST_CASE("a guided agent arrives whenever there is a way, with any planner") {
  Random random(25);
  for (int round = 0; round < 300; ++round) {
    MapScene scene = random_scene(random, 20);
    const bool reachable = solve(scene).outcome.found();
    scene.settings.choose(std::array{"astar", "theta", "taut"}[round % 3]);
    if (round % 3 == 0) scene.settings.partition = partitions()[round / 3 % 5].id;
    scene.field.escape = Escape::Guided;
    scene.field.max_steps = 5000;
    REQUIRE_MESSAGE((simulate(scene).status() == AgentStatus::Arrived) == reachable,
                    describe(scene));
  }
}

TEST_CASE("a seed fixes the run, and smoothing shortens it without touching anything") {
  MapScene scene = map_scene(load("example:cup").scene);
  scene.field.escape = Escape::VirtualObstacle;
  scene.field.smooth_trail = true;
  const FieldRun run = simulate(scene);
  CHECK(run.journeys == simulate(scene).journeys);
  const Path& smoothed = run.journeys.front().smoothed;
  CHECK(path_length(smoothed) < path_length(run.journeys.front().path()) / 2);
  for (std::size_t leg = 1; leg < smoothed.size(); ++leg)
    CHECK(run.obstacles->is_clear(smoothed[leg - 1], smoothed[leg], 0.25));
  ++scene.seed;
  CHECK(run.journeys != simulate(scene).journeys);
}

TEST_CASE("the trap map agrees with a run from each start") {
  MapScene scene = map_scene(load("example:four-circles").scene);
  scene.field.fade = true;
  const FieldRun run = simulate(scene);
  const TrapMap map = map_traps(run.field_at(0, 0), scene.grid);
  CHECK(std::ranges::any_of(map.minima, [&](Point point) {
    return glm::distance(point, *run.journeys.front().minimum) < 0.01;
  }));
  for (int index = 0; index < 400; index += 3) {
    scene.start = {index % 20, index / 20};
    if (run.obstacles->nearest(centre(*scene.start)).distance <= 0) continue;
    CHECK((simulate(scene).status() != AgentStatus::Arrived) ==
          (std::ranges::count(map.trapped, *scene.start) == 1));
  }
}

TEST_CASE("the tracker learns a velocity, and its spread is honest") {
  Random random(26);
  Tracker tracker({0, 0}, 0.3);
  int within_two_spreads = 0;
  for (int step = 1; step <= 500; ++step) {
    const Point truth = Point(0.4, -0.2) * static_cast<double>(step);
    tracker.see(truth + random.normal_pair() * 0.3);
    within_two_spreads += std::abs(tracker.position().x - truth.x) < 2 * tracker.spread();
  }
  CHECK(glm::distance(tracker.velocity(), Point(0.4, -0.2)) < 0.1);
  CHECK(tracker.spread() < 0.2);
  CHECK(within_two_spreads > 470);
}

TEST_CASE("prediction cuts collisions with crossing obstacles over 100 seeds") {
  MapScene scene = map_scene(load("example:crossing-traffic").scene);
  std::array<int, 2> collisions = {};
  for (scene.seed = 0; scene.seed < 100; ++scene.seed) {
    for (const bool predict : {false, true}) {
      scene.field.predict = predict;
      const Journey journey = simulate(scene).journeys.front();
      collisions[predict] += journey.collisions;
      REQUIRE(journey.status == AgentStatus::Arrived);
    }
  }
  MESSAGE("collisions without and with prediction: ", collisions[0], ", ", collisions[1]);
  CHECK(collisions[0] >= 20);
  CHECK(collisions[1] * 2 <= collisions[0]);
}

TEST_CASE("the examples of fields show what their notes say") {
  const auto status = [](const char* name) {
    return simulate(map_scene(load(std::string("example:") + name).scene)).status();
  };
  CHECK(status("cup") == AgentStatus::LocalMinimum);
  CHECK(status("narrow-gap") == AgentStatus::LocalMinimum);
  CHECK(status("goal-by-a-wall") == AgentStatus::GoalRepelled);
  CHECK(status("towers") == AgentStatus::Arrived);
  for (const Journey& robot : simulate(map_scene(load("example:warehouse").scene)).journeys) {
    CHECK(robot.status == AgentStatus::Arrived);
    CHECK(robot.collisions == 0);
  }
  MapScene gap = map_scene(load("example:narrow-gap").scene);
  gap.field.range = 1;
  CHECK(simulate(gap).status() == AgentStatus::Arrived);
}

TEST_CASE("searches see a cell as a wall when shapes together cover enough of it") {
  const auto blocked = [](const std::vector<Shape>& shapes, double share) {
    return !covered(Grid(3, 3), shapes, share).is_free({1, 1});
  };
  CHECK(blocked({Shape::rectangle({0, 0}, {0.9, 2})}, 0.4));
  CHECK_FALSE(blocked({Shape::rectangle({0, 0}, {0.85, 2})}, 0.4));
  CHECK(blocked({Shape::rectangle({0, 0}, {0.7, 2}), Shape::rectangle({1.3, 0}, {2, 2})}, 0.4));
  CHECK(covered(Grid(60, 60), {Shape::circle({30, 30}, 20)}, 0.5).count(kWall) == Near{1257, 15});
}

}  // namespace
}  // namespace pathscope
