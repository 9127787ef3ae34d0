#include <set>

#include "analysis/maps/seed_table.hpp"
#include "analysis/motion/routing.hpp"
#include "analysis/runs/replay.hpp"
#include "explain/narration.hpp"
#include "geometry/path.hpp"
#include "io/load.hpp"
#include "motion/fields/field_simulation.hpp"
#include "search/sampling/point_buckets.hpp"
#include "search/sampling/point_index.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

constexpr std::array kSamplers = {"prm", "rrt", "rrt-connect", "rrt-star"};

// Walls one cell thick: level, upright, and slanting ones whose cells meet only at corners.
MapScene thin_walled_scene(Random& random) {
  MapScene scene = random_scene(random, 1);
  scene.grid = Grid(14, 14);
  for (int wall = 0; wall < 7; ++wall) {
    const Cell way = std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}}[random.below(4)];
    const Cell first = {random.below(14), random.below(14)};
    for (int cell = random.between(3, 10); cell >= 0; --cell)
      scene.grid.set(first + way * cell, kWall);
  }
  scene.start = {1, 1};
  scene.goal = {12, 12};
  settle_endpoints(scene);
  return scene;
}

// All that it ever held, and all that it took for clear.
std::set<std::pair<NodeId, NodeId>> sampled_edges(const Log& log) {
  std::set<std::pair<NodeId, NodeId>> edges;
  for (EventId id = 1; id <= log.size(); ++id) {
    if (log.event(id).parent != kNoNode) edges.emplace(log.event(id).parent, log.event(id).node);
  }
  for (std::size_t index = 0; index < log.checks().size(); ++index) {
    if (log.checks()[index].clear) edges.emplace(log.checks()[index].from, log.checks()[index].to);
  }
  return edges;
}

TEST_CASE("no sampled edge touches a thin wall, and none that is refused was clear") {
  Random random(20);
  for (int round = 0; round < 40; ++round) {
    MapScene scene = thin_walled_scene(random);
    scene.settings.choose(kSamplers[round % 4]);
    scene.settings.own = {{"samples", 120}, {"step_length", 4}};
    scene.settings.agent.radius = round % 3 == 0 ? 0.3 : 0;
    scene.seed = round;
    INFO(describe(scene));
    const auto run = record_run(scene);
    const auto gap = [&](NodeId from, NodeId to) {
      return naive_gap(scene.grid, run->log.positions().point(from),
                       run->log.positions().point(to));
    };
    for (const auto& [from, to] : sampled_edges(run->log))
      REQUIRE(gap(from, to) > std::max(0.0, scene.settings.agent.radius - 1e-8));
    for (std::size_t index = 0; index < run->log.checks().size(); ++index) {
      const Check& check = run->log.checks()[index];
      if (!check.clear) REQUIRE(gap(check.from, check.to) < scene.settings.agent.radius + 1e-5);
    }
  }
}

TEST_CASE("a sampler that finds nothing stops at its limit, and claims no more") {
  for (const char* algorithm : kSamplers) {
    const Solved solved = solve(scene_of("S..#/..#./.#../#..G", algorithm));
    CHECK(solved.outcome.status == Status::Limit);
    CHECK(solved.outcome.samples == 2000);
    CHECK_HAS(solved.verdict.explanation(), "does not show that there is none");
  }
}

TEST_CASE("a sampler meets a shape as it is, and not as the cells that it covers") {
  MapScene scene =
      scene_of("........./........./........./S.......G/........./........./.........");
  scene.shapes = {Shape::circle({4, 3}, 2)};
  // Two tangents, and the arc between them.
  const double taut = 2 * std::sqrt(12) + 2 * std::numbers::pi / 3;
  for (const char* algorithm : kSamplers) {
    scene.settings.choose(algorithm);
    const Solved solved = solve(scene);
    CHECK(*solved.verdict.shortest == Near{taut, 0.003});
    REQUIRE(solved.outcome.found());
    const Path& path = solved.outcome.path;
    for (std::size_t leg = 1; leg < path.size(); ++leg)
      CHECK(glm::distance(Point(4, 3), nearest_on_segment({4, 3}, path[leg - 1], path[leg])) >= 2);
  }
}

TEST_CASE("a seed fixes a sampler's run, and another seed gives another") {
  MapScene scene = cluttered_scene(1);
  for (const char* algorithm : kSamplers) {
    scene.settings.choose(algorithm);
    const Outcome first = solve(scene).outcome;
    CHECK(solve(scene).outcome == first);
    CHECK(record_run(scene)->outcome == first);
    ++scene.seed;
    CHECK(solve(scene).outcome.path != first.path);
  }
}

TEST_CASE("after every rewiring, each node's g is the length of its way in the tree") {
  MapScene scene = cluttered_scene(2);
  scene.settings.choose("rrt-star");
  scene.settings.own["samples"] = 400;
  Replay replay(record_run(scene));
  const Log& log = replay.run().log;
  int rewirings = 0;
  for (EventId id = 1; id <= log.size(); ++id)
    rewirings += log.event(id).kind == EventKind::Improved;
  CHECK(rewirings > 20);
  for (int step = replay.last_step(); step > 0; step -= 13) {
    replay.seek(step);
    for (const EventId id : replay.cursor().open_events()) {
      Path way;
      for (const NodeId node : replay.cursor().path_to(kForward, log.event(id).node))
        way.push_back(log.positions().point(node));
      REQUIRE(to_real(log.event(id).g) == Near{path_length(way)});
    }
  }
}

TEST_CASE("RRT* with 5,000 samples averages within 5% of the taut length, and never gets worse") {
  constexpr int kMaps = 12;
  double excess = 0;
  for (int seed = 1; seed <= kMaps; ++seed) {
    MapScene scene = cluttered_scene(seed);
    scene.seed = seed;
    scene.settings.choose("rrt-star");
    scene.settings.own["samples"] = 5000;
    const Solved solved = solve(scene);
    REQUIRE(solved.outcome.found());
    const auto& solutions = solved.outcome.solutions;
    CHECK(std::ranges::is_sorted(solutions, std::greater(), &InterimSolution::cost));
    CHECK(solutions.back().cost == Near{solved.cost()});
    excess += solved.cost() / naive_taut(scene) - 1;
  }
  CHECK(excess >= 0);
  CHECK(excess / kMaps < 0.05);
}

TEST_CASE("the index of points agrees with looking at them all") {
  Random random(3);
  PointIndex index({{0, 0}, {10, 4}});
  Path points;
  for (int round = 0; round < 600; ++round) {
    // Some coincide, and many lie in one corner.
    points.push_back(round % 7 == 0
                         ? Point(5, 2)
                         : Point{random.real(0, 10), random.real(0, 4)} / (round % 2 * 30 + 1.0));
    index.add(points.back());
    const Point place = {random.real(-1, 11), random.real(-1, 5)};
    const auto distance = [&](Point point) { return glm::distance(point, place); };
    REQUIRE(index.nearest(place).distance ==
            Near{distance(std::ranges::min(points, {}, distance)), 1e-12});
  }
}

TEST_CASE("the buckets of points agree with looking at them all") {
  Random random(4);
  for (const Point size : {Point(10, 4), Point(30'000, 1), Point(1, 30'000), Point(0.01, 0.01)}) {
    PointBuckets buckets;
    Path points;
    for (int round = 0; round < 1500; ++round) {
      const Point place = Point{random.real(-0.1, 1), random.real(-0.1, 1)} * size;
      points.push_back(round % 7 == 0 ? size / 2.0 : place);
      buckets.add(points.back());
      // It mostly shrinks, as the planners' does, but also jumps to all and to nearly nothing.
      const std::array radii = {1e5, 1e-300, glm::length(size) / std::sqrt(round + 1.0)};
      const double radius = radii[std::min(round % 400, 2)];
      std::vector<int> expected;
      for (int index = 0; index <= round; ++index) {
        if (glm::distance(points[index], place) <= radius) expected.push_back(index);
      }
      std::vector<int> found;
      for (const auto& [index, distance] : buckets.within(place, radius)) {
        REQUIRE(distance == glm::distance(points[index], place));
        found.push_back(index);
      }
      std::ranges::sort(found);
      REQUIRE(found == expected);
    }
  }
}

TEST_CASE("the table of seeds holds what single runs give") {
  MapScene scene = map_scene(load("example:narrow-passage").scene);
  const Table table = compare_seeds(scene, 10);
  REQUIRE(table.rows.size() == kSamplers.size());
  std::vector<double> costs;
  for (scene.seed = 1; scene.seed <= 10; ++scene.seed) {
    if (const auto cost = solve(scene).verdict.cost) costs.push_back(*cost);
  }
  REQUIRE((!costs.empty() && costs.size() < 10));
  CHECK(table.rows[0].values[0] == 10.0 * static_cast<double>(costs.size()));
  CHECK(table.rows[0].values[2] == std::ranges::min(costs));
  CHECK(table.rows[0].values[3] == std::ranges::max(costs));
}

TEST_CASE("every sampler leads a field's agent out of the cup") {
  MapScene scene = map_scene(load("example:cup").scene);
  scene.field.escape = Escape::Guided;
  for (const char* algorithm : kSamplers) {
    scene.settings.choose(algorithm);
    CHECK_MESSAGE(simulate_field(scene, router_for(scene)).status() == AgentStatus::Arrived,
                  algorithm);
  }
}

}  // namespace
}  // namespace pathscope
