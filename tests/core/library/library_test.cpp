// The installed header, as a user's program meets it. These calls must work in every release.
#include "pathscope/pathscope.hpp"
#include "support/check.hpp"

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
}

}  // namespace
}  // namespace pathscope
