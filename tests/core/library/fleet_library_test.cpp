// The installed fleet.hpp, as a user's program meets it. These calls must work in every release.
#include "pathscope/fleet.hpp"
#include "support/check.hpp"

namespace pathscope {
namespace {

TEST_CASE("library: many agents are solved, stepped and checked") {
  const Map map = Map::parse("S.......G\n####.####\n");
  const std::vector<FleetAgent> robots = {{{0, 0}, {8, 0}}, {{8, 0}, {0, 0}}};
  const FleetResult best = solve_fleet(map, robots, {{"algorithm", "cbs"}, {"bypass", "off"}});
  CHECK((best.valid && best.status == Solution::Status::Found && best.sum_of_costs == 19));
  CHECK((best.lower_bound == 16 && best.makespan == 10 && *best.delays[0] + *best.delays[1] == 3));
  CHECK(check_fleet(map, robots, best.paths).sum_of_costs == 19);

  FleetSession session(map, robots, {{"algorithm", "independent"}});
  CHECK(session.paths().at(0).empty());
  CHECK(session.step());
  CHECK((session.steps() == 1 && session.paths()[0].size() == 9 && session.paths()[1].empty()));
  while (session.step()) CHECK_FALSE(session.done());
  const FleetResult alone = session.finish();
  REQUIRE((session.done() && !alone.valid && alone.conflicts.size() == 1));
  const FleetConflict& conflict = alone.conflicts[0];
  CHECK((conflict.first == 0 && conflict.second == 1 && conflict.time == 4 && conflict.at.x == 4 &&
         !conflict.from));

  CHECK(check_fleet(map, robots, {alone.paths[0]}).faults.at(0).type == "no_path");
  CHECK(solve_fleet(map, robots, {{"algorithm", "prioritized"}}).status == Solution::Status::Limit);
  CHECK(solve_fleet(Map(9, 1), robots).status == Solution::Status::NoPath);
  CHECK(solve_fleet(Map(9, 9), {}, {{"agents", "40"}, {"seed", "2"}}).paths.size() == 40);
  CHECK(
      FleetSession::load("example:warehouse-fleet", {{"algorithm", "cbs"}}).finish().sum_of_costs ==
      318);
}

TEST_CASE("library: bad input for many agents throws") {
  Map map(3, 3);
  const std::vector<FleetAgent> one = {{{0, 0}, {2, 2}}};
  CHECK_THROWS_AS(solve_fleet(map, {}), Error);
  CHECK_THROWS_AS(solve_fleet(map, {{{0, 0}, {3, 0}}}), Error);
  CHECK_THROWS_AS(solve_fleet(map, one, {{"algorithm", "astar"}}), Error);
  CHECK_THROWS_AS(solve_fleet(map, one, {{"moves", "8"}}), Error);
  CHECK_THROWS_AS(check_fleet(map, one, {{{0, 0}}, {{1, 1}}}), Error);
  CHECK_THROWS_AS(FleetSession::load("example:romania"), Error);
  map.set_cost({1, 1}, 3);
  CHECK_THROWS_AS(solve_fleet(map, one), Error);
}

}  // namespace
}  // namespace pathscope
