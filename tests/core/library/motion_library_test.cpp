// The installed motion.hpp, as a user's program meets it. These calls must work in every release.
#include <limits>

#include "analysis/motion/crowd_report.hpp"
#include "analysis/motion/routing.hpp"
#include "io/load.hpp"
#include "pathscope/motion.hpp"
#include "support/check.hpp"

namespace pathscope {
namespace {

FieldSetup four_circles_setup() {
  return {{1, 1}, {18, 18}, {{{10, 5}, 2.5}, {{5, 12}, 2}, {{15, 15}, 2}, {{8, 8}, 1.5}}};
}

FieldSession four_circles_by_hand() {
  return {Map(20, 20),
          four_circles_setup(),
          {{"k_rep", "50"}, {"range", "4"}, {"step", "0.2"}, {"border_repels", "false"}}};
}

// Khatib's formulas, with k_att 1, k_rep 50 and a range of 4.
std::vector<Waypoint> four_circles_forces(Waypoint at) {
  std::vector<Waypoint> forces = {{18 - at.x, 18 - at.y}};
  const FieldSetup setup = four_circles_setup();
  for (const auto& [middle, radius] : setup.circles) {
    const double to_middle = std::hypot(at.x - middle.x, at.y - middle.y);
    const double d = to_middle - radius;
    const double push = 50 * (1 / d - 1 / 4.0) / (d * d) / to_middle;
    if (d < 4) forces.push_back({push * (at.x - middle.x), push * (at.y - middle.y)});
  }
  return forces;
}

void check_session_at(FieldSession& field, int step, Waypoint expected) {
  while (field.steps() < step) REQUIRE(field.step());
  CHECK(field.agent().at.x == Near{expected.x});
  CHECK(field.agent().at.y == Near{expected.y});
}

template <class Work>
std::string motion_error_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

TEST_CASE("a field session steps to the known places") {
  const auto check = [](FieldSession field) {
    check_session_at(field, 0, {1, 1});
    check_session_at(field, 20, {3.828387, 3.828468});
    check_session_at(field, 50, {5.213188, 8.526613});
    CHECK(!field.done());
    while (field.step()) continue;
    CHECK(field.agent().status == FieldAgent::Status::LocalMinimum);
  };
  check(FieldSession::load("example:four-circles"));
  check(four_circles_by_hand());

  FieldSession weaker = FieldSession::load("example:four-circles", {{"k_rep", "10"}});
  check_session_at(weaker, 141, {17.931508, 18.346773});
  CHECK(weaker.agent().status == FieldAgent::Status::Arrived);
  CHECK(weaker.done());
  CHECK(!weaker.step());
  CHECK(weaker.steps() == 141);
}

TEST_CASE("a field session's forces are Khatib's at every step") {
  FieldSession field = four_circles_by_hand();
  do {
    const FieldAgent agent = field.agent();
    const std::vector<Waypoint> expected = four_circles_forces(agent.at);
    REQUIRE(agent.forces.size() == expected.size());
    CHECK(agent.forces.front().name == "Goal");
    for (std::size_t index = 0; index < expected.size(); ++index) {
      CHECK(agent.forces[index].x == Near{expected[index].x});
      CHECK(agent.forces[index].y == Near{expected[index].y});
    }
  } while (field.step());
}

TEST_CASE("a field session starts between cells, and is guided round a wall") {
  FieldSession field(Map::parse(".......\n...#...\n...#...\n...#...\n.......\n"),
                     {{0.75, 2.25}, {6, 2}}, {{"escape", "guided"}, {"algorithm", "dijkstra"}});
  check_session_at(field, 0, {0.75, 2.25});
  CHECK(field.agent().forces.front().name == "Waypoint");
  while (field.step()) continue;
  CHECK(field.agent().status == FieldAgent::Status::Arrived);
}

TEST_CASE("a field session among moving obstacles is the run of simulate") {
  MapScene scene = map_scene(load("example:crossing-traffic").scene);
  scene.seed = 7;
  const FieldRun run = simulate_field(scene, router_for(scene));
  FieldSession field = FieldSession::load("example:crossing-traffic", {{"seed", "7"}});
  REQUIRE(field.agent_count() == std::ssize(run.journeys));
  REQUIRE(field.moving_obstacles().size() == run.movers.size());
  do {
    CHECK(field.agent().at.x == run.journeys.front().frame(field.steps()).at.x);
    CHECK(field.moving_obstacles().back().centre.y == run.movers.back().at(field.steps()).at.y);
  } while (field.step());
  CHECK(field.steps() == run.last_step());
}

TEST_CASE("a crowd session gives the exit times of simulate") {
  MapScene scene = map_scene(load("example:evacuation").scene);
  scene.seed = 5;
  scene.crowd.agents = 12;
  const std::vector<float> expected = run_crowd(scene).state.exit_times;
  REQUIRE(expected.size() == 12);

  CrowdSession crowd = CrowdSession::load("example:evacuation", {{"seed", "5"}, {"agents", "12"}});
  CHECK(crowd.members().size() == 12);
  CHECK(crowd.exit_times().empty());
  while (crowd.step()) continue;
  CHECK(crowd.status() == CrowdSession::Status::Done);
  CHECK(crowd.members().empty());
  CHECK(crowd.exit_times() == std::vector<double>(expected.begin(), expected.end()));
}

TEST_CASE("one person in a crowd session walks as the social force model says") {
  CrowdSession crowd(Map(20, 9), {{{.placed = {{2, 4}}}}, {{{12, -0.5}, {14, 8.5}}}},
                     {{"desired_speed", "2"}});
  REQUIRE(crowd.step());
  CHECK(crowd.seconds() == Near{0.02});
  while (crowd.seconds() < 0.999) REQUIRE(crowd.step());
  // v = v0 (1 - exp(-t / τ)) and the drive is m (v0 - v) / τ, with 80 kg and τ = 0.5 s.
  const CrowdMember person = crowd.members().at(0);
  CHECK(person.velocity.x == Near{2 * (1 - std::exp(-2)), 0.05});
  CHECK(crowd.forces(person.id).at(0).x == Near{160 * (2 - person.velocity.x), 0.5});
  while (crowd.step()) continue;
  // 10 m at 2 m/s, and τ to get up to speed.
  CHECK(crowd.exit_times().at(0) == Near{5.5, 0.1});
}

TEST_CASE("a group in a crowd session steers by its own settings") {
  const CrowdGroup group = {
      .placed = {{3, 10}}, .target = {12, 10}, .settings = {{"kind", "steering"}, {"arrive", "1"}}};
  CrowdSession crowd(Map(20, 20), {{group}}, {{"duration", "15"}});
  while (crowd.step()) continue;
  CHECK(crowd.seconds() == Near{15});
  CHECK(crowd.members().at(0).at.x == Near{12, 0.2});
  CHECK(crowd.members().at(0).at.y == Near{10, 0.2});
}

TEST_CASE("a field session names the cause of bad input") {
  const auto error = [](const FieldSetup& setup, const Settings& settings = {}) {
    return motion_error_of(
        [&] { return FieldSession(Map::parse("...\n.#.\n..."), setup, settings); });
  };
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK_HAS(error({}, {{"k_repel", "1"}}), "k_repel");
  CHECK_HAS(error({}, {{"step", "-1"}}), "step");
  CHECK_HAS(error({}, {{"algorithm", "guess"}}), "guess");
  CHECK_HAS(error({.start = {1, 1}}), "within an obstacle");
  CHECK_HAS(error({.goal = {9, 0}}), "outside the 3 by 3 map");
  CHECK_HAS(error({.start = {nan, 0}}), "the start");
  CHECK_HAS(error({.circles = {{{2, 2}, -1}}}), "radius");
  CHECK_HAS(error({.circles = {{{nan, 2}, 1}}}), "a circle");
  CHECK_HAS(motion_error_of([] { return FieldSession::load("example:none"); }), "none");
  CHECK_HAS(motion_error_of([] { return four_circles_by_hand().agent(1); }), "no agent 1");
}

TEST_CASE("a crowd session names the cause of bad input") {
  const Map map = Map::parse("...\n.#.\n...");
  const auto error = [&](const std::vector<CrowdGroup>& groups) {
    return motion_error_of([&] { return CrowdSession(map, {groups}); });
  };
  CHECK_HAS(error({}), "at least one group");
  CHECK_HAS(error(std::vector<CrowdGroup>(17)), "16 groups");
  CHECK_HAS(error({{.count = -1}}), "count");
  CHECK_HAS(error({{.area = {{0, 0}, {2, 2}}, .count = 500}}), "full");
  CHECK_HAS(error({{.placed = {{0, 0}, {1, 1}}}}), "within an obstacle");
  CHECK_HAS(error({{.placed = {{0, 7}}}}), "outside");
  CHECK_HAS(error({{.settings = {{"later.hop", "1"}}}}), "later.hop");
  CHECK_HAS(motion_error_of([] { return CrowdSession::load("example:four-circles"); }), "group");
  CHECK_HAS(motion_error_of([] { return CrowdSession::load("example:flock").forces(-1); }),
            "no member -1");
}

}  // namespace
}  // namespace pathscope
