#include "motion/crowds/spawning.hpp"
#include "ui/driver.hpp"
#include "views/maps/crowds/crowd_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: people and an exit are placed, and the room empties") {
  Scene scene = scene_of("SG");
  scene.map().grid = Grid(16, 10);
  Driver user(scene);
  user.click("Crowds");
  user.take_tool(Tool::Spawn);
  user.drag({user.at(0, 0), user.at(5, 5)});
  user.take_tool(Tool::People);
  user.click(user.at(8, 8));
  user.take_tool(Tool::Exit);
  user.drag({user.at(13, 3), user.at(15, 6)});
  CHECK_HAS(user.probe.text, "26 agents");
  user.key("I");
  user.click(user.at(8, 8));
  CHECK_HAS(user.probe.text, "Agent 1: 0.00 m/s, 0 neighbours");
  CHECK_HAS(user.probe.text, "legend: Drive");
  user.key("End");
  CHECK_HAS(user.probe.text, "All out after");
  user.click("Sweep the desired speed");
  REQUIRE(user.model.workbench.crowds().experiment_result);
  CHECK(user.model.workbench.crowds().experiment_result->rows.front().values[1] >
        user.model.workbench.crowds().experiment_result->rows.back().values[1]);
}

TEST_CASE("window: a weight changed in flight, and the mouse's lead, rewind and replay alike") {
  Driver user("example:predator");
  user.open_settings();
  const auto agents = [&] { return user.model.workbench.crowds().timeline()->state().agents; };
  user.pass(1);
  const std::vector<Agent> early = agents();
  user.pass(1);
  user.slide("Cohesion", 0.5);
  user.key("Q");
  user.hover(user.at(4, 4));
  user.pass(6);
  const std::vector<Agent> late = agents();
  CHECK(glm::distance(std::ranges::find(late, 1, &Agent::group)->at, Point(4, 4)) < 3);
  user.model.workbench.crowds().seek(50);
  user.settle();
  CHECK(agents() == early);
  user.model.workbench.crowds().seek(400);
  user.settle();
  CHECK(agents() == late);
}

TEST_CASE("window: a step has the same trails, however it is reached") {
  Driver user("example:flock");
  user.model.layers().trails = true;
  const auto trails_at = [&](int step) {
    user.model.workbench.crowds().seek(step);
    user.settle();
    return user.model.workbench.crowds().timeline()->trails();
  };
  user.pass(1);
  const Trails first = trails_at(133);
  CHECK(first.at(0).size() == 22);
  trails_at(250);
  CHECK(trails_at(133) == first);
  trails_at(0);
  CHECK(trails_at(133) == first);
}

TEST_CASE("a crowd rewinds exactly when its keyframes have been thinned") {
  const auto world =
      std::make_shared<const CrowdWorld>(map_scene(load("example:flock").scene), Router());
  Executor executor(ExecutorSetup::at_once(nullptr));
  CrowdStepper stepper(executor);
  CrowdTimeline timeline(world, first_state(*world), 200'000);
  timeline.go_to(77, stepper);
  const std::vector<Agent> expected = timeline.state().agents;
  timeline.go_to(300, stepper);
  timeline.go_to(77, stepper);
  CHECK(timeline.state().agents == expected);
}

}  // namespace
}  // namespace pathscope
