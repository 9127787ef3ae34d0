// The fleets view, worked with the mouse and the keys.
#include "support/naive_fleets.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/maps/fleets/fleet_view.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: agents are placed, planned in another order, and played in time") {
  Driver user(scene_of("...S.G.../####.####"));
  FleetView& view = user.model.workbench.fleets();
  user.click("Fleets");
  user.key("A");
  user.drag({user.at(0, 0), user.at(8, 0)});
  user.choose("Algorithm", "Independent");
  user.key("End");
  CHECK_HAS(user.probe.text, "Agents 1 and 2 are both at (5, 0) at time 5");
  CHECK(view.clock()->step() == 5);

  user.choose("Algorithm", "Prioritized");
  CHECK_HAS(user.probe.text, "This order fails");
  user.drag({user.place("agent 2").middle(), user.place("agent 1").middle()});
  CHECK(user.scene().map().fleet.order == std::vector{1, 0});
  CHECK_HAS(user.probe.text, "Sum of costs 14");

  // Neither timeline moves the other's step.
  const int step = view.playback.step();
  user.key("Ctrl+Right", 3);
  CHECK((view.clock()->step() == 3 && view.playback.step() == step));
  user.slide("Time", 1);
  CHECK((view.clock()->step() == 8 && view.playback.step() == step));
  user.key("Home");
  user.key("Right", 2);
  CHECK_HAS(user.probe.text, "Agent 2 expands (1, 0) at time 1");

  user.key("End");
  user.key("Ctrl+Z");
  CHECK_HAS(user.probe.text, "This order fails");
  user.choose("Algorithm", "Independent");
  user.click(user.at(3, 0), 1);
  CHECK(agents_of(user.scene().map()) == std::vector<AgentTask>{{{0, 0}, {8, 0}}});
}

TEST_CASE(
    "window: a node of the tree shows its conflict, constraint and search, also in the cube") {
  Driver user("example:tree-of-constraints");
  FleetView& view = user.model.workbench.fleets();
  user.key("End");
  REQUIRE(view.tree_spots().size() == 9);
  user.click(view.tree_spots()[1].box.middle());
  CHECK_HAS(user.probe.text, "In node 1: Agents 3 and 4 are both at (4, 2) at time 4");
  CHECK_HAS(user.probe.text, "agent 3 may not be at (4, 2) at time 4. Its search expands 16 nodes");
  CHECK(view.moment().searched.size() == 16);
  const ViewState state = user.model.workbench.view_state();
  CHECK(state.node == 1);

  user.click("Cube");
  const Scene before = user.scene();
  const Vec middle = user.place("Map").min + Vec(150);
  user.drag({middle, middle + Vec(60, 0)});
  CHECK((user.model.layers().turn != Layers().turn && user.scene() == before));
  user.key("Home");
  CHECK(view.tree_spots().empty());
}

TEST_CASE("window: a scenario gives agents, and another program's plan plays on it") {
  const auto file = [](const char* name) {
    return (project_root() / "tests/files/fleets" / name).string();
  };
  const ScratchFolder folder;
  Driver user(file("bay.scen"));
  FleetView& view = user.model.workbench.fleets();
  user.key("4");
  user.slide("Number of agents", 1);
  CHECK(agents_of(user.scene().map()).size() == 2);

  user.model.document().mark_kept();
  user.drop(folder.write(
      "paths.txt",
      "0:(0,0),(4,0),\n1:(1,0),(3,0),\n2:(2,0),(2,0),\n3:(3,0),(1,0),\n4:(4,0),(0,0),\n"));
  CHECK_HAS(user.probe.text, "Agents 1 and 2 are both at (2, 0) at time 2");
  CHECK(view.clock()->step() == 2);
  user.drop(file("bay-schedule.yaml"));
  CHECK(view.run()->is_proved());
  CHECK(view.clock()->playing());
  user.key("Space");
  CHECK_FALSE(view.clock()->playing());
  user.key("Right");
  CHECK(view.clock()->step() == 1);

  user.key("B");
  user.click(user.at(2, 1));
  CHECK_HAS(user.probe.text, "is at (2, 1) at time 3, which is a wall");
  user.choose("Algorithm", "LaCAM");
  user.key("End");
  CHECK_HAS(user.probe.text, "No plan exists");
}

TEST_CASE("window: each plan is judged by the open scenario, and not by the plan before it") {
  const auto file = [](const char* name) {
    return (project_root() / "tests/files/fleets" / name).string();
  };
  const ScratchFolder folder;
  const std::string short_plan = folder.write("short.txt", "0:(0,0),(4,0),\n1:(1,0),(3,0),\n");
  for (const std::string first : {"bay.scen", "bay.yaml", "bay.map"}) {
    Driver user(file(first.c_str()));
    const FleetView& view = user.model.workbench.fleets();
    user.drop(short_plan);
    CHECK_HAS(user.probe.text,
              first == "bay.map" ? "no goal is checked" : "ends at (1, 0), but its goal is (4, 0)");
    CHECK_FALSE(view.run()->is_proved());
    user.drop(file("bay-by-agent.txt"));
    CHECK((view.run()->succeeds() && view.run()->is_proved() == (first != "bay.map")));
  }
}

TEST_CASE("window: among many agents, one agent's line is a plan that lacks the others") {
  const ScratchFolder folder;
  Driver user((project_root() / "tests/files/fleets/bay.yaml").string());
  user.drop(folder.write("paths.txt", "Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)\n"));
  CHECK_HAS(user.probe.text, "Agent 2 has no path");
}

TEST_CASE("window: Delete removes the agent that stands out, and no other") {
  Driver user(scene_of("S...G/...../....."));
  const FleetView& view = user.model.workbench.fleets();
  user.click("Fleets");
  user.key("A");
  user.drag({user.at(0, 1), user.at(4, 1)});
  user.drag({user.at(0, 2), user.at(4, 2)});
  CHECK(view.agent == 2);
  const std::vector<AgentTask> all = agents_of(user.scene().map());

  user.click("agent 1");
  user.key("Delete");
  CHECK((view.agent == 0 && agents_of(user.scene().map()) == all));
  user.click("agent 2");
  user.key("Delete");
  CHECK(agents_of(user.scene().map()) == std::vector{all[0], all[2]});
  CHECK_FALSE(view.agent);

  user.click("agent 2");
  user.take_tool(Tool::Inspect);
  user.click(user.at(4, 0));
  user.key("Delete");
  CHECK((view.agent == 0 && agent_count_of(user.scene().map()) == 2));
}

TEST_CASE("window: a new map stays in the view that was open") {
  Driver user("example:tree-of-constraints");
  user.key("Ctrl+N");
  user.click("Create");
  CHECK((user.model.editor().mode == Mode::Fleets && agent_count_of(user.scene().map()) == 1));
}

TEST_CASE("window: typing a number of agents keeps those that are there") {
  Driver user("example:tree-of-constraints");
  const std::vector<AgentTask> before = agents_of(user.scene().map());
  user.choose("Algorithm", "LaCAM");
  user.click("Number of agents");
  user.type("1");
  user.type("2");
  user.key("Return");
  const std::vector<AgentTask> after = agents_of(user.scene().map());
  REQUIRE(after.size() == 12);
  CHECK(std::ranges::equal(std::span(after).first(4), before));
}

TEST_CASE("window: planning that never ends can be cancelled") {
  MapScene stuck = fleet_on("......", {{{0, 0}, {5, 0}}, {{5, 0}, {0, 0}}}, FleetMethod::Cbs);
  stuck.fleet.time_limit = 1000;
  Driver user(stuck);
  user.model.executor.set_budget(0.002);
  user.model.editor().mode = Mode::Fleets;
  while (!user.probe.places.contains("Cancel") && !contains(user.probe.text, "Stopped"))
    user.window().frame(0);
  user.click_without_settling("Cancel");
  user.settle();
  CHECK_HAS(user.probe.text, "Cancelled");
  CHECK(user.model.workbench.fleets().run() == nullptr);
}

}  // namespace
}  // namespace pathscope
