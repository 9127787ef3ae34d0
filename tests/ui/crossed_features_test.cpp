// Where two features meet in the window.
#include "io/load.hpp"
#include "platform/clipboard.hpp"
#include "shell/actions/actions.hpp"
#include "support/example_program.hpp"
#include "support/graphs.hpp"
#include "support/places.hpp"
#include "teaching/lessons/task.hpp"
#include "ui/driver.hpp"
#include "views/maps/crowds/crowd_view.hpp"
#include "views/maps/fields/field_view.hpp"
#include "views/search/graphs/graph_tools.hpp"
#include "views/search/graphs/graph_view.hpp"
#include "views/search/search_view.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

std::string crossed_case(const char* name) {
  return (project_root() / "tests/files" / name).string();
}

void act(Driver& user, const char* action) {
  perform(user.model, find_action(action));
  user.settle();
}

TEST_CASE("window: shapes, labels and landmarks turn with their cells") {
  Scene scene = scene_of("S.#../....G");
  scene.map().shapes = {Shape::rectangle({0.7, -1}, {1.2, 0.3})};
  scene.world().decor.remarks = {{"door", {3, 1}}};
  scene.pane().landmarks = {{3, 0}};
  Driver user(scene);
  const Scene before = user.scene();
  user.key("Ctrl+A");
  user.key("Shift+H");
  CHECK(user.scene().map().shapes[0].bounds() == Bounds{{2.8, -1}, {3.3, 0.3}});
  CHECK(user.scene().world().decor.remarks[0].at == Point(1, 1));
  CHECK(user.scene().pane().landmarks[0] == Cell{1, 0});
  user.key("Shift+H");
  user.key("Z");
  CHECK(user.scene().world().decor.remarks[0].at == Point(0, 3));
  user.key("Z", 3);
  CHECK(user.scene() == before);
}

TEST_CASE("window: pasted cells can have their walls and floor swapped") {
  Driver user(scene_of("S..../...../...../....G"));
  user.hover(user.at(2, 1));
  set_clipboard_text("1 1 0\n0 1 1\n");
  user.key("Ctrl+V");
  CHECK_HAS(user.probe.text, "Swap walls and floor");
  CHECK(user.scene().map().grid.count(kWall) == 4);
  act(user, "swap-walls");
  CHECK(user.scene().map().grid.count(kWall) == 2);
}

TEST_CASE("window: a refused cost leaves the edge as it was") {
  const ScratchFolder folder;
  Driver user(folder.write("a.dot", R"(graph { S [pos="0,0"]; G [pos="9,0"]; S -- G [cost=7] })"));
  GraphTools& tools = dynamic_cast<GraphView&>(user.model.search().world(user.scene())).tools;
  tools.field = {GraphLabel::Kind::Cost};
  user.settle();
  user.type("1");
  CHECK(graph_in(user.scene()).links[0].cost == 1);
  user.type("/2");
  user.key("Return");
  CHECK(graph_in(user.scene()).links[0].cost == 7);
}

TEST_CASE("a task's solution holds wherever the nodes are drawn") {
  Page page;
  page.view_state.scene = load("example:romania").scene;
  page.task.emplace().solution = page.view_state.scene;
  page.task->solution.pane().choose("greedy");
  Scene attempt = page.task->solution;
  move_node(attempt.as<GraphWorld>(), "Arad", {1, 2});
  CHECK(why_against_rules(page, attempt).empty());
}

TEST_CASE(
    "window: a shape drawn in an agent's way is news to it, and walls can be erased afterwards") {
  Driver user(scene_of("S........G/........../..........", "dstar-lite"));
  while (!contains(user.probe.text, "The agent moves to (2, 0).")) user.key("Right");
  user.model.editor().tool = Tool::Box;
  user.drag({user.at(5.7, -0.3), user.at(6.3, 1.2)});
  CHECK(user.scene().map().shapes.empty());
  CHECK(user.scene().pane().changes ==
        std::vector<MapEdit>{{2, {6, 0}, kWall}, {2, {6, 1}, kWall}});
  user.key("End");
  user.model.editor().tool = Tool::Eraser;
  user.click(user.at(6, 0));
  CHECK(user.scene().pane().changes == std::vector<MapEdit>{{2, {6, 1}, kWall}});
  CHECK_HAS(user.probe.text, "Arrived, 9.00");
}

TEST_CASE("window: the ruler minds the radius and shapes") {
  Scene scene = scene_of(".........../.S.......G./.....#...../.........../.........../...........");
  scene.pane().choose("taut");
  scene.pane().agent.radius = 0.7;
  scene.map().shapes = {Shape::circle({5, 4}, 0.2)};
  Driver user(scene);
  user.key("M");
  user.drag({user.at(2, 1), user.at(8, 1)});
  CHECK_HAS(user.probe.text, "legend: Blocked");
  user.drag({user.at(2, 4), user.at(8, 4)});
  CHECK_HAS(user.probe.text, "legend: Blocked");
  user.drag({user.at(1, 1), user.at(1, 4)});
  CHECK_FALSE(contains(user.probe.text, "legend: Blocked"));
}

TEST_CASE("window: a program's path costs the terrain under S and G, whether or not it is told") {
  const ScratchFolder folder;
  const std::string program = "python3 " + folder.write("mine.py", example_program()) + " {map}";
  for (const bool is_told : {false, true}) {
    Driver user(crossed_case("scenes/ends-on-terrain.json"));
    user.choose("Algorithm", "Your program");
    user.click("Command");
    user.type(program + (is_told ? " {start_cost} {goal_cost}" : ""));
    user.key("Return");
    user.key("End");
    user.click("Check");
    CHECK_HAS(user.probe.text, "Cheapest grid path, 11.00");
    CHECK_HAS(user.probe.text, "No fault found");
    CHECK(contains(user.probe.text, "The program counts 3.00") == !is_told);
  }
}

TEST_CASE("window: a trace's h is called right only where it was checked") {
  Driver user(crossed_case("programs/puzzle-inflated.jsonl"));
  user.click("Check");
  user.click("Its h");
  CHECK_HAS(user.probe.text, "Its h is not checked");
  user.model.files.open_map_of_trace("tiles:867254301");
  user.settle();
  user.key("End");
  user.click("Its steps");
  CHECK_HAS(user.probe.text, "Not shortest, 39 moves");
  CHECK_HAS(user.probe.text, "Its heuristic overestimates");
  user.click("Its h");
  CHECK_HAS(user.probe.text, "Not admissible");
}

TEST_CASE("window: the trap map is the chosen agent's") {
  Driver user(crossed_case("scenes/two-agents-cup.json"));
  FieldView& view = user.model.workbench.fields();
  user.model.layers().trap_map = true;
  view.agent = 1;
  user.settle();
  REQUIRE(view.traps() != nullptr);
  CHECK(std::ranges::any_of(view.traps()->minima,
                            [](Point at) { return glm::distance(at, Point(23.04, 17)) < 0.1; }));
  CHECK_HAS(user.probe.text, "Agent 2, alone, never arrives");
}

TEST_CASE("window: a crowd shows its terrain, and its run belongs to the settings on screen") {
  Scene scene = load(crossed_case("scenes/river.json")).scene;
  scene.map().crowd.duration = 2;
  Driver user(scene);
  CrowdView& view = user.model.workbench.crowds();
  CHECK(user.colour_at(user.at(22, 25)) != user.colour_at(user.at(14, 27)));
  user.hover("Timeline");
  CHECK_FALSE(contains(user.probe.text, "The plot is the ."));
  const auto change_speed = [&] {
    user.model.document().edit([](Scene& edited) { edited.map().crowd.groups[0].max_speed += 1; });
    user.settle();
  };
  view.seek(50);
  user.settle();
  change_speed();
  CHECK_HAS(user.probe.text, "The scene was changed on the way, at 1.00 s.");
  user.key("Home");
  CHECK_HAS(user.probe.text, "This is the past");
  user.key("Space");
  CHECK(view.timeline()->follows_from_scene());
  user.key("End");
  change_speed();
  CHECK((view.timeline()->state().frame == 0 && view.timeline()->follows_from_scene()));
}

TEST_CASE("window: no table cuts a number") {
  Scene scene = scene_of("S.G");
  scene.map().grid = Grid(600, 300);
  std::tie(scene.map().start, scene.map().goal) = std::pair(Cell{1, 1}, Cell{590, 280});
  scene.pane().choose("dijkstra");
  scene.map().field.k_att = 300;
  Driver user(scene);
  user.key("Ctrl+3");
  user.key("Ctrl+T");
  user.key("End");
  CHECK(user.probe.places.contains("row 2"));
  CHECK_FALSE(contains(user.probe.text, "cut off: "));
  user.key("2");
  user.key("Home");
  CHECK_HAS(user.probe.text, "2.0e5");
  CHECK_FALSE(contains(user.probe.text, "cut off: "));
}

}  // namespace
}  // namespace pathscope
