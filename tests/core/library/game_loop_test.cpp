// A solver whose map changes, and sessions that are read late. These calls must work in every
// release.
#include "core/library/solutions.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

constexpr double kWallCost = std::numeric_limits<double>::infinity();

Position any_cell(const Map& map, Random& random) {
  return {random.below(map.width()), random.below(map.height())};
}

Settings varied_settings(const AlgorithmEntry& entry, Random& random) {
  Settings settings = {{"algorithm", entry.id},
                       {"moves", random.chance(0.3) ? "4" : "8"},
                       {"corners", std::array{"avoid", "touch", "squeeze"}[random.below(3)]},
                       {"move_cost", std::array{"mean", "enter", "leave"}[random.below(3)]},
                       {"cluster", std::to_string(random.between(2, 7))},
                       {"samples", "30"},
                       {"max_expansions", "3000"}};
  if (random.chance(0.2)) settings.emplace_back("regions", "rooms");
  if (random.chance(0.3))
    settings.emplace_back("heuristic", random.chance(0.5) ? "landmarks" : "octile * 0.9");
  if (random.chance(0.25)) settings.emplace_back("radius", random.chance(0.5) ? "0.7" : "1.6");
  if (random.chance(0.15)) settings.emplace_back("inflation", "2.5");
  return settings;
}

void require_same_answers(Solver& changed, Solver fresh, const Map& map, Random& random) {
  REQUIRE(changed.guarantee() == fresh.guarantee());
  for (int query = 0; query < 4; ++query) {
    const Position from = any_cell(map, random);
    const Position to = any_cell(map, random);
    REQUIRE(changed.can_stand(from) == fresh.can_stand(from));
    REQUIRE(changed.reachable(from, to) == fresh.reachable(from, to));
    if (fresh.can_stand(from) && fresh.can_stand(to))
      require_same(changed.solve(from, to), fresh.solve(from, to));
  }
}

void change_and_compare(const AlgorithmEntry& entry, int side, Random& random) {
  Map map(random.between(side / 2, side), random.between(side / 2, side));
  for (int wall = random.below(side * side / 12); wall > 0; --wall)
    map.set_wall(any_cell(map, random));
  const Settings settings = varied_settings(entry, random);
  Solver solver(map, settings);
  std::vector<Position> touched = {any_cell(map, random)};
  for (int frame = 0; frame < 10; ++frame) {
    const Map before = map;
    std::optional<Solver> copy = random.chance(0.3) ? std::optional(solver) : std::nullopt;
    for (int change = random.between(1, 3); change > 0; --change) {
      // Undoing a change takes the map back to even terrain, or to a dearer cheapest one.
      const Position cell =
          random.chance(0.4) ? touched.back() : touched.emplace_back(any_cell(map, random));
      const double cost =
          std::array{kWallCost, 1.0, 1.0, 0.5, 3.0}[random.below(entry.takes_terrain ? 5 : 2)];
      map.set_cost(cell, cost);
      cost == kWallCost ? solver.set_wall(cell) : solver.set_cost(cell, cost);
    }
    require_same_answers(solver, Solver(map, settings), map, random);
    if (copy) require_same_answers(*copy, Solver(before, settings), map, random);
  }
}

TEST_CASE("after any changes, a solver of any algorithm answers as a new one does") {
  Random random(31);
  for (const AlgorithmEntry& entry : list_algorithms()) {
    const bool follows_changes = entry.id == "astar" || entry.id == "jps" || entry.id == "hpa";
    for (int round = 0; round < (follows_changes ? 60 : 4); ++round) {
      INFO(entry.id, " in round ", round);
      change_and_compare(entry, follows_changes ? 70 : 16, random);
    }
  }
}

TEST_CASE("a running session does not see a change of its solver") {
  Solver solver(Map(9, 9));
  Session session = solver.begin({0, 4}, {8, 4});
  session.step(2);
  for (int y = 0; y < 9; ++y) solver.set_wall({5, y});
  CHECK(solver.solve({0, 4}, {8, 4}).status == Solution::Status::NoPath);
  CHECK(session.closed().size() == 2);
  CHECK(run_to_end(std::move(session)).cost == 8);
}

TEST_CASE("a change that the algorithm cannot take is refused by name, until it is mended") {
  Solver solver(Map(9, 9), {{"algorithm", "jps"}});
  CHECK_THROWS_WITH_AS(solver.set_wall({9, 0}), "(9, 0) is outside the map", Error);
  CHECK_THROWS_AS(solver.set_cost({0, 0}, -1), Error);
  solver.set_cost({4, 0}, 2);
  for (int time = 0; time < 2; ++time)
    CHECK_THROWS_WITH_AS(solver.solve({0, 0}, {8, 0}), doctest::Contains("terrain costs"), Error);
  CHECK(solver.with({{"algorithm", "astar"}}).solve({0, 1}, {8, 1}).cost == 8);
  for (int index = 0; index < 81; ++index) solver.set_cost({index % 9, index / 9}, 2);
  CHECK(solver.solve({0, 0}, {8, 0}).cost == 16);
}

TEST_CASE("reachable and solve_nearest agree with a naive flood") {
  Random random(8);
  for (int round = 0; round < 400; ++round) {
    const MapScene scene = random_scene(random, round % 20 == 0 ? 80 : 12, random.chance(0.3));
    const Movement movement = {static_cast<Moves>(random.below(2)),
                               static_cast<Corners>(random.below(3))};
    SearchOptions options;
    options.diagonal_moves = movement.has_diagonals();
    options.corners = static_cast<SearchOptions::Corners>(movement.corners);
    Solver solver(map_of(scene.grid), options);
    const std::vector<double> costs = naive_costs(scene.grid, movement, *scene.start);
    const Cell target = {random.between(-2, scene.grid.width() + 1),
                         random.between(-2, scene.grid.height() + 1)};
    std::pair best = {kFar, kFar};
    for (int index = 0; index < scene.grid.cell_count(); ++index) {
      const Cell cell = scene.grid.cell(index);
      REQUIRE(solver.reachable(place_of(scene.start), place_of(cell)) == (costs[index] != kFar));
      if (costs[index] != kFar) best = std::min(best, {length_of(cell - target), costs[index]});
    }
    const Solution nearest = solver.solve_nearest(place_of(scene.start), place_of(target));
    REQUIRE(std::hypot(nearest.path.back().x - target.x, nearest.path.back().y - target.y) ==
            Near{best.first});
    REQUIRE(nearest.cost.value() == Near{best.second});
  }
}

TEST_CASE("a round agent at any angle reaches what the grid's cells do not") {
  const Map gap = Map::parse(".......\n.......\n.......\n###..##\n.......\n.......\n.......");
  CHECK_FALSE(Solver(gap, {{"radius", "0.9"}}).reachable({3, 1}, {3, 5}));
  CHECK(Solver(gap, {{"radius", "0.9"}, {"algorithm", "taut"}}).reachable({3, 1}, {3, 5}));
}

auto events_as_values(const Session& session) {
  std::vector<std::tuple<SearchEvent::Kind, Graph::Id, double, double>> values;
  for (const auto& [kind, node] : session.events())
    values.emplace_back(kind, node.id, node.g, node.h);
  for (const SearchNode& node : session.open())
    values.emplace_back(SearchEvent::Kind::Opened, node.id, node.g, node.h);
  return values;
}

TEST_CASE("a session that is first read late shows what one shows that was read all along") {
  Random random(9);
  for (int round = 0; round < 12; ++round) {
    const MapScene scene = random_scene(random, 12);
    for (const AlgorithmEntry& entry : list_algorithms()) {
      INFO(entry.id, describe(scene));
      const Solver solver(map_of(scene.grid), {{"algorithm", entry.id}, {"samples", "40"}});
      std::array sessions = {solver.begin(place_of(scene.start), place_of(scene.goal)),
                             solver.begin(place_of(scene.start), place_of(scene.goal))};
      for (int call = random.below(12); call > 0; --call) {
        const int steps = random.below(6);
        const Position cell = {random.below(scene.grid.width()), random.below(scene.grid.height())};
        sessions[0].events();
        for (Session& session : sessions) {
          session.step(steps);
          if (entry.replans) session.set_cost(cell, 1 + steps);
        }
      }
      REQUIRE(events_as_values(sessions[0]) == events_as_values(sessions[1]));
      require_same(run_to_end(std::move(sessions[0])), run_to_end(std::move(sessions[1])));
    }
  }
}

TEST_CASE("a finished session keeps its cost, whatever move_cost says later") {
  double factor = 3;
  Session session = Solver(Map(5, 1)).begin(
      {0, 0}, {4, 0},
      {.move_cost = [&](Position, Position, double usual) { return factor * usual; }});
  session.step(100);
  factor = kWallCost;
  CHECK(session.solution().cost == 12);
}

TEST_CASE("reading a session late does not ask move_cost again, though its answers have changed") {
  int calls = 0;
  const Callbacks rising = {.move_cost = [&](Position, Position, double usual) {
    if (++calls == 400) throw std::logic_error("the program's own");
    return usual * (1 + calls / 50.0);
  }};
  const Solver solver(Map(30, 30));
  for (const int steps : {20, 500}) {
    std::vector<decltype(events_as_values(solver.begin({}, {})))> shown;
    for (const bool is_read_early : {true, false}) {
      calls = 0;
      Session session = solver.begin({0, 0}, {29, 20}, rising);
      if (is_read_early) session.open();
      if (steps == 20) session.step(steps);
      if (steps != 20) CHECK_THROWS_AS(session.step(steps), std::logic_error);
      const int asked = calls;
      shown.push_back(events_as_values(session));
      CHECK(calls == asked);
    }
    CHECK(shown[0].size() > 20);
    CHECK(shown[0] == shown[1]);
  }
}

}  // namespace
}  // namespace pathscope
