// The depth-first family and ARA*, beyond what holds for every row of the catalog.

#include <pathscope/session.hpp>

#include "analysis/runs/replay.hpp"
#include "explain/narration.hpp"
#include "explain/quiz.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

Scene with_setting(Scene scene, const char* key, double value) {
  find_parameter(search_parameters(), key)->set(scene.pane(), value);
  return scene;
}

// The textbook's recursion. True once it has come to the goal.
bool visit_recursively(const Scene& scene, Cell cell, std::vector<Cell>& order) {
  order.push_back(cell);
  return cell == scene.map().goal || std::ranges::any_of(kDirections, [&](Cell step) {
           return naive_move_cost(scene.map().grid, scene.pane(), cell, cell + step) != kFar &&
                  std::ranges::count(order, cell + step) == 0 &&
                  visit_recursively(scene, cell + step, order);
         });
}

TEST_CASE("depth-first search visits cells in the order of the recursion") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    Scene scene = random_scene(random, 9);
    scene.pane() = {random_movement(random), "dfs"};
    std::vector<Cell> expected;
    visit_recursively(scene, *scene.map().start, expected);
    const auto run = record_run(scene);
    std::vector<Cell> order;
    for (EventId id = 1; id <= run->log.size(); ++id) {
      if (run->log.record(id).is_expansion())
        order.push_back(run->log.positions().cell(run->log.record(id).node));
    }
    REQUIRE(order == expected);
  }
}

TEST_CASE("a depth limit finds a path exactly when one is within it, and tells cut off from none") {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    const int depth = random.below(12);
    Scene scene = with_setting(random_scene(random, 10), "depth", depth);
    scene.pane().choose("depth-limited");
    double farthest = 0;
    for (const double steps : naive_costs(scene.map().grid, scene.pane(), *scene.map().start, true))
      farthest = std::max(farthest, steps == kFar ? 0 : steps);
    const Outcome outcome = solve(scene).outcome;
    REQUIRE(outcome.status == (naive_shortest(map_scene(scene), true) <= depth ? Status::Found
                               : farthest > depth                              ? Status::Limit
                                                                               : Status::NoPath));
    REQUIRE(std::ssize(outcome.path) <= depth + 1);
  }
}

TEST_CASE("deepening ends on a goal that is walled in") {
  for (const char* algorithm : {"iterative-deepening", "ida-star"}) {
    Scene scene = scene_of("S..../...##/...#G", algorithm);
    scene.map().grid = Grid(20, 20);
    scene.map().goal = {19, 19};
    for (const Cell wall : {Cell{18, 19}, {18, 18}, {19, 18}}) scene.map().grid.set(wall, kWall);
    CHECK(solve(scene).outcome.status == Status::NoPath);
  }
}

// A sliding-tile puzzle, with a state's digits for its id.
Graph eight_puzzle() {
  const auto digits = [](Graph::Id id) { return fmt::format("{:09}", id); };
  const auto apart = [](int one, int other) {
    return std::abs(one % 3 - other % 3) + std::abs(one / 3 - other / 3);
  };
  Graph graph;
  graph.successors = [=](Graph::Id id) {
    std::vector<Graph::Edge> moves;
    const auto gap = static_cast<int>(digits(id).find('0'));
    for (int tile = 0; tile < 9; ++tile) {
      std::string moved = digits(id);
      std::swap(moved[gap], moved[tile]);
      if (apart(gap, tile) == 1) moves.push_back({std::stoull(moved)});
    }
    return moves;
  };
  graph.heuristic = [=](Graph::Id from, Graph::Id to) {
    const std::string here = digits(from);
    const std::string there = digits(to);
    int sum = 0;
    for (int tile = 0; tile < 9; ++tile)
      sum += here[tile] == '0' ? 0 : apart(tile, static_cast<int>(there.find(here[tile])));
    return sum;
  };
  return graph;
}

TEST_CASE("IDA* solves the hardest eight-puzzle in its published 31 moves") {
  Session session(eight_puzzle(), 867254301, 123456780, {{"algorithm", "ida-star"}});
  while (!session.done()) session.step(1000);
  CHECK(session.solution().cost == 31);
}

TEST_CASE("each of ARA*'s solutions is legal, no worse than the last, and within its bound") {
  Random random(3);
  int improved = 0;
  for (int round = 0; round < 500; ++round) {
    Scene scene = with_setting(random_scene(random, 32, random.chance(0.5)), "first_weight",
                               random.between(1, 8));
    scene.pane().choose("ara-star");
    const Outcome outcome = solve(scene).outcome;
    const double shortest = naive_shortest(map_scene(scene));
    REQUIRE(outcome.solutions.empty() == (shortest == kFar));
    double last = kFar;
    for (const InterimSolution& solution : outcome.solutions) {
      const PathCheck measure = measure_moves(scene.map().grid, scene.pane(), solution.path,
                                              *scene.map().start, *scene.map().goal);
      REQUIRE(measure.fault == "");
      REQUIRE(measure.cost == Near{solution.cost});
      REQUIRE(solution.cost <= solution.bound * shortest + 1e-6);
      improved += last != kFar && solution.cost < last;
      REQUIRE(solution.cost <= std::exchange(last, solution.cost));
    }
    if (outcome.found()) REQUIRE((last == Near{shortest} && outcome.solutions.back().bound == 1));
  }
  CHECK(improved > 30);
}

TEST_CASE("the quiz on a stack takes only its top") {
  Replay replay(record_run(scene_of("S../.../..G", "dfs")));
  replay.seek(1);
  const Question question = *next_question(replay);
  CHECK(judge_guess(replay, question, Point(1, 0)).sentence == "(1, 0) is on top of the stack.");
  CHECK_FALSE(judge_guess(replay, question, Point(0, 1)).right);
}

TEST_CASE("an interrupted ARA* gives its best path, and each solution is news") {
  Scene scene =
      scene_of("S........./..######../.......#../..33...#../..33.###.G/..........", "ara-star");
  const Outcome whole = solve(scene).outcome;
  CHECK(whole.solutions.size() == 2);
  scene.pane().max_expansions = static_cast<int>(whole.solutions[0].expanded) + 1;
  const Solved stopped = solve(scene);
  CHECK(stopped.outcome.status == Status::Limit);
  CHECK(stopped.cost() == Near{whole.solutions[0].cost});
  CHECK_HAS(stopped.verdict.explanation(), "Its best path so far costs 13.24.");
}

TEST_CASE("a step of a bounded search tells what it cut off, and a stop which limit it was") {
  Scene scene = scene_of("S.99../.#95#./..2..G", "ida-star");
  scene.pane().moves = Moves::Four;
  Replay replay(record_run(scene));
  replay.seek(2);
  CHECK_HAS(narrate(replay).sentence, "It cuts off (2, 0) at f = 11, above the limit of 7.");
  CHECK(replay.run().log.annotations.phase_at(2) == "limit 7");
  scene = with_setting(scene_of("S...G", "depth-limited"), "depth", 2);
  CHECK_HAS(solve(scene).verdict.explanation(), "It was cut off at a depth of 2.");
}

TEST_CASE("an algorithm's own setting is saved") {
  const Scene scene = scene_of("S.G", "depth-limited");
  const Scene changed = with_setting(scene, "depth", 2);
  CHECK(scene_from_json(Json::parse(describe(changed))).pane() == changed.pane());
  CHECK(with_setting(changed, "depth", 20) == scene);
}

}  // namespace
}  // namespace pathscope
