// The installed header, as a user's program meets it. These calls must work in every release.
#include "pathscope/report.hpp"
#include "pathscope/session.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

TEST_CASE("the library solves, watches and promises") {
  const Map map = Map::parse("S#G\n...\n");
  Solver solver(map);
  std::vector<double> expanded_g;
  const Solution solution =
      solver.solve(*map.start(), *map.goal(),
                   [&](const Expansion& expansion) { expanded_g.push_back(expansion.g); });
  CHECK(solution.status == Solution::Status::Found);
  CHECK(solution.cost == 4);
  CHECK(solution.path.size() == 5);
  CHECK(expanded_g == std::vector<double>{0, 1, 2, 3, 4});
  CHECK(solver.guarantee() == "Shortest path");
  CHECK(*Solver(map, {{"corners", "touch"}}).solve({0, 0}, {2, 0}).cost == Near{2.828427});
  CHECK(Solver(map, {{"max_expansions", "1"}}).solve({0, 0}, {2, 0}).status ==
        Solution::Status::Limit);
}

TEST_CASE("the library's maps and solvers are values") {
  Map map(3, 1);
  const Map before = map;
  Solver solver(map);
  map.set_cost({1, 0}, 0.3);
  map.set_wall({2, 0});
  CHECK(before.cost({1, 0}) == 1);
  CHECK(map.cost({1, 0}) == 0.3);
  CHECK_FALSE(map.cost({2, 0}));
  CHECK(Solver(solver).solve({0, 0}, {2, 0}).cost == 2);
  CHECK(Map::load("example:welcome").width() == 40);
}

TEST_CASE("the library reports bad input as its own Error") {
  Map map(2, 2);
  CHECK_THROWS_AS(Map(0, 1), Error);
  CHECK_THROWS_AS(Map::parse("S?G"), Error);
  CHECK_THROWS_AS(map.set_cost({0, 0}, 0), Error);
  CHECK_THROWS_AS(map.set_wall({2, 0}), Error);
  CHECK_THROWS_AS(Solver(map, {{"algorithm", "magic"}}), Error);
  CHECK_THROWS_AS(Solver(map, {{"wieght", "2"}}), Error);
  CHECK_THROWS_AS(Solver(map).solve({0, 0}, {-1, 0}), Error);
  CHECK_THROWS_AS(Solver(map).report({0, 0}, {-1, 0}), Error);
  CHECK_THROWS_AS(Solver(map).with({{"wieght", "2"}}), Error);
  CHECK_THROWS_AS(Solver(map, SearchOptions{.weight = -1}), Error);
  CHECK_THROWS_AS(SceneSolver::load("example:nowhere"), Error);
  CHECK_THROWS_AS(SceneSolver::load("example:romania", {{"algorithm", "jps"}}).report(), Error);
}

TEST_CASE("the library takes a map from memory") {
  constexpr float kBlocked = std::numeric_limits<float>::infinity();
  const std::vector<float> costs = {1, kBlocked, 1, 1, 2.5, 1};
  const Map map(3, 2, costs);
  CHECK_FALSE(map.cost({1, 0}));
  CHECK(map.cost({1, 1}) == 2.5);
  CHECK(Solver(map).solve({0, 0}, {2, 0}).cost == 5.5);
  CHECK_THROWS_AS(Map(2, 2, costs), Error);
  for (const float bad : {0.F, -1.F, std::numeric_limits<float>::quiet_NaN()})
    CHECK_THROWS_AS(Map(1, 1, std::vector{bad}), Error);
}

TEST_CASE("the library's typed options mean what the settings of the same names mean") {
  using Options = SearchOptions;
  const Map map = Map::parse("S.#...\n.#.3..\n..9.#.\n.....G\n");
  const auto result = [&](const Settings& settings) {
    const Solution solution = Solver(map, settings).solve(*map.start(), *map.goal());
    return std::pair(solution.cost, solution.expanded);
  };
  CHECK(result(Options()) == result({}));
  for (const auto& [options, key, value] :
       std::vector<std::tuple<Options, std::string, std::string>>{
           {{.algorithm = "bfs"}, "algorithm", "bfs"},
           {{.heuristic = "dx"}, "heuristic", "dx"},
           {{.weight = 2.5}, "weight", "2.5"},
           {{.diagonal_moves = false}, "moves", "4"},
           {{.corners = Options::Corners::Touch}, "corners", "touch"},
           {{.corners = Options::Corners::Squeeze}, "corners", "squeeze"},
           {{.move_cost = Options::MoveCost::Enter}, "move_cost", "enter"},
           {{.move_cost = Options::MoveCost::Leave}, "move_cost", "leave"},
           {{.tie_break = Options::TieBreak::SmallerG}, "tie_break", "smaller-g"},
           {{.tie_break = Options::TieBreak::Oldest}, "tie_break", "oldest"},
           {{.smooth = true}, "smooth", "on"},
           {{.max_expansions = 2}, "max_expansions", "2"},
           {{.more = {{"diagonal", "2"}}}, "diagonal", "2"}}) {
    const Settings as_text = options;
    CHECK_MESSAGE(std::ranges::count(as_text, std::pair(key, value)) == 1, value);
    CHECK(result(options) == result({{key, value}}));
  }
}

TEST_CASE("the library's list of algorithms says what each takes") {
  const Map hills = Map::parse("S3.\n..G\n");
  const auto works = [](const auto& work) {
    try {
      work();
    } catch (const Error&) {
      return false;
    }
    return true;
  };
  REQUIRE(list_algorithms().size() > 25);
  for (const AlgorithmEntry& entry : list_algorithms()) {
    INFO(entry.id);
    const Settings settings = {{"algorithm", entry.id}};
    CHECK(works([&] { Solver(hills, settings).solve({0, 0}, {2, 1}); }) == entry.takes_terrain);
    const Graph line = {[](Graph::Id node) { return std::vector<Graph::Edge>{{node + 1}}; },
                        [](Graph::Id node) { return std::vector<Graph::Edge>{{node - 1}}; }};
    CHECK(works([&] { Session(line, 1, 3, settings).step(); }) == entry.takes_graphs);
    // A hierarchy takes only a graph that it can prepare.
    CHECK(works([&] { SceneSolver::load("example:romania", settings).report(); }) ==
          (entry.takes_graphs || entry.id == "ch"));
  }
}

TEST_CASE("the library gives verdicts on a map") {
  using Finding = SearchVerdict::Finding;
  Solver solver(Map::parse("S9G#.\n...#.\n"));
  CHECK(solver.report({0, 0}, {2, 0}).verdict.finding == Finding::Shortest);
  const Report greedy = solver.with({{"algorithm", "greedy"}}).report({0, 0}, {2, 0});
  CHECK(greedy.verdict.finding == Finding::Longer);
  CHECK(greedy.solution.cost == 10);
  CHECK(*greedy.verdict.shortest == Near{2.828427});
  CHECK_FALSE(greedy.guarantee.factor);
  const SearchVerdict cut_off = solver.report({0, 0}, {4, 0}).verdict;
  CHECK((cut_off.finding == Finding::Unreachable && cut_off.nearest_reachable->x == 2));
  CHECK(solver.with({{"max_expansions", "1"}}).report({0, 0}, {2, 0}).verdict.finding ==
        Finding::Stopped);
  CHECK((solver.can_stand({0, 0}) && !solver.can_stand({3, 0}) && !solver.can_stand({9, 0})));
  const TimedSolution timed = solver.time({0, 0}, {2, 0});
  CHECK((timed.solution.cost == greedy.verdict.shortest && timed.fault.empty()));
}

template <class Changes>
constexpr bool kIsChange =
    requires(const Solver& solver, Changes changes) { solver.with(changes); };
static_assert(kIsChange<Settings> && !kIsChange<SearchOptions>);

TEST_CASE("the library answers a file's questions, and says what it has assumed") {
  const ScratchFolder folder;
  const std::string file = folder.write("roads.csv", "from,to,Minuten,Km\nA,B,1,3\nB,C,2,4\n");
  Settings settings = {{"from", "C"}, {"to", "A"}, {"radius", "1"}};
  CHECK_THROWS_AS(SceneSolver::load(file, settings), Error);
  settings.emplace_back("column", "cost=Km");
  const Report report = SceneSolver::load(file, settings).report();
  CHECK(report.solution.cost == 7);
  CHECK_HAS(join(report.notes, " "), "one-way");
  CHECK_HAS(report.notes.back(), "radius=1 has no effect");
  CHECK_THROWS_AS(SceneSolver::load("example:welcome", {{"threshold", "0.3"}}), Error);
  settings.emplace_back("directed", "on");
  CHECK_FALSE(SceneSolver::load(file, settings).report().verdict.reachable);
}

TEST_CASE("the library gives verdicts on graphs and puzzles") {
  const Report trip = SceneSolver::load("example:romania").report();
  CHECK(trip.solution.cost == 418);
  CHECK(trip.nodes ==
        std::vector<std::string>{"Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"});
  CHECK(SceneSolver::load("example:romania", {{"to", "Zerind"}}).report().solution.cost == 75);
  CHECK(SceneSolver::load("tiles:123405786").report().verdict.shortest == 2);
}

}  // namespace
}  // namespace pathscope
