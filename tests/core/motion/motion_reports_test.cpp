// What is said of fields and crowds holds with several agents, on terrain, and with no way out.
#include <set>

#include "analysis/motion/crowd_report.hpp"
#include "analysis/motion/field_report.hpp"
#include "analysis/motion/routing.hpp"
#include "io/load.hpp"
#include "motion/crowds/spawning.hpp"
#include "motion/fields/field_simulation.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

MapScene motion_case(const char* name) {
  return map_scene(load((project_root() / "tests/files/scenes" / name).string()).scene);
}

// Of the agents, how many ever stand on a cell of that cost.
int agents_that_enter(const MapScene& scene, double cost, int frames, CrowdState& state) {
  const CrowdWorld world(scene, router_for(scene));
  state = first_state(world);
  std::set<int> entered;
  while (state.frame < frames && !state.agents.empty()) {
    step_crowd(world, state);
    for (const Agent& agent : state.agents) {
      if (terrain_cost(scene.grid.at(cell_at(agent.at))) == cost) entered.insert(agent.id);
    }
  }
  return static_cast<int>(entered.size());
}

TEST_CASE("fields: a collision leaves no clearance") {
  MapScene scene = scene_of("S...................G");
  scene.grid = Grid(21, 21);
  std::tie(scene.start, scene.goal) = std::pair(Cell{5, 10}, Cell{15, 10});
  scene.settings.agent.radius = 0.5;
  scene.field.k_rep = 0;
  scene.field.extra_agents = {{{15, 10}, {5, 10}}};
  const FieldRun run = simulate_field(scene, router_for(scene));
  REQUIRE(run.journeys[0].collisions == 1);
  CHECK(run.journeys[0].min_clearance == 0);
  CHECK_HAS(status_explanation(run, run.journeys[0]), "with 1 collision.");
}

TEST_CASE("fields: the default limit covers a large map") {
  MapScene scene = scene_of("S.G");
  scene.grid = Grid(700, 20);
  std::tie(scene.start, scene.goal) = std::pair(Cell{5, 10}, Cell{690, 10});
  CHECK(simulate_field(scene, router_for(scene)).status() == AgentStatus::Arrived);
}

TEST_CASE("fields: robots that block each other are not told to raise the limit") {
  if (!has_data()) return;
  MapScene scene = map_scene(load((data_folder() / "ros/depot-ten-robots.json").string()).scene);
  scene.field.joint_plan = JointPlan::Never;
  const FieldRun run = simulate_field(scene, router_for(scene));
  CHECK(std::ranges::count(run.journeys, AgentStatus::Blocked, &Journey::status) == 5);
  for (const Journey& journey : run.journeys)
    CHECK_FALSE(contains(status_explanation(run, journey), "limit"));
}

TEST_CASE("fields: the table of escape methods is about one agent") {
  MapScene scene = motion_case("two-agents-cup.json");
  // The second has a short walk in the open, and the first is trapped.
  scene.field.extra_agents = {{{6, 5}, {11, 5}}};
  CHECK(try_remedies(scene, 0).front().arrivals == 0);
  const RemedyResult second = try_remedies(scene, 1).front();
  CHECK(second.arrivals == 1);
  CHECK(second.length == Near{second.steps * scene.field.step});
}

TEST_CASE("crowds: a routed group and people both take the bridge") {
  MapScene scene = motion_case("river.json");
  CrowdState state;
  CHECK(agents_that_enter(scene, 0.5, 1500, state) == state.created);
  for (const Agent& agent : state.agents) CHECK(glm::distance(agent.at, Point(33, 15)) < 7);

  scene.crowd.groups[0].kind = Group::Kind::People;
  scene.crowd.exits = {{{{35, 13}, {37, 17}}}};
  CHECK(agents_that_enter(scene, 0.5, 9000, state) == state.created);
  CHECK(state.is_all_out());
}

TEST_CASE("crowds: a room with no way out, or with nobody in it, says so") {
  MapScene scene = scene_of("S...#..../....#..../....#...G");
  scene.crowd.duration = 1;
  scene.crowd.groups = {{.placed = {{1, 1}, {5, 1}}}};
  CHECK(run_crowd(scene).notices == "There is no exit.");
  scene.crowd.exits = {{{{7.5, 0}, {8.4, 2}}}};
  CHECK(run_crowd(scene).notices == "No way leads to an exit for 1 agent.");
  scene.crowd.groups[0].placed.clear();
  const CrowdResult empty = run_crowd(scene);
  CHECK(empty.notices == "Nobody is in the scene.");
  CHECK_FALSE(empty.state.is_all_out());
}

}  // namespace
}  // namespace pathscope
