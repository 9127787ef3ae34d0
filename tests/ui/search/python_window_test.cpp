// Watching an unchanged Python program in the window.
#include "io/files.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

std::string maze_program(bool is_mended = false) {
  std::string source = read_file(project_root() / "docs/example/maze.py");
  const std::string manhattan = "down + across\n";
  return is_mended ? source.replace(source.find(manhattan), manhattan.size(), "max(down, across)\n")
                   : source;
}

void settle_when(Driver& user, const std::function<bool()>& is_reached) {
  while (!is_reached()) user.window().frame(0);
  user.settle();
}

TEST_CASE("window: a Python file runs when the user says so, after paint, and after a save") {
  const ScratchFolder folder;
  const std::string leaves_trail = "open(__file__ + '.ran', 'w').close()\n";
  const std::string file = folder.write("mine.py", leaves_trail + maze_program());
  Driver user("example:welcome");
  user.drop(file);
  CHECK_HAS(user.probe.text, "Nothing runs until you say so");
  CHECK_FALSE(std::filesystem::exists(file + ".ran"));

  user.click("Run");
  CHECK((user.scene().map().grid.width() == 8 && !user.model.document().modified()));
  CHECK_HAS(user.probe.text, "Its heuristic overestimates");
  CHECK_HAS(user.probe.text, "line 20: return down + across");
  user.click("Step");
  SearchView& view = user.model.search();
  view.seek(1);
  user.settle();
  CHECK_HAS(user.probe.text, "lit: _, g, path = heapq.heappop(frontier)");
  user.key("Up");
  CHECK_HAS(user.probe.text, "lit: heapq.heappush(frontier");
  CHECK_HAS(user.probe.text, "new_g = 1");

  user.click(user.at(1, 1));
  CHECK_FALSE(view.pane().run()->scene.map().grid.is_free({1, 1}));
  CHECK(view.pane().run()->verdict.cost);
  folder.write("mine.py", leaves_trail + maze_program(true));
  settle_when(user, [&] {
    return contains(view.pane().run()->scene.pane().trace.notes().source, "max(down");
  });
  CHECK(view.pane().run()->diagnosis.root_fault() == nullptr);
  CHECK_FALSE(user.scene().map().grid.is_free({1, 1}));
  user.key("Ctrl+Z");
  CHECK(view.pane().run()->scene.map().grid.is_free({1, 1}));

  // A scene that names a program must not run the one that is at hand.
  std::filesystem::remove(file + ".ran");
  user.drop(folder.write("scene.json", describe(scene_of("S.G", kProgramId))));
  CHECK_HAS(user.probe.text, "Nothing runs until you say so");
  CHECK_FALSE(std::filesystem::exists(file + ".ran"));
  user.click("Run");
  CHECK(view.pane().run()->verdict.cost == 2);
}

TEST_CASE("window: a saved counterexample waits for its program, and a new maze can be undone") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.drop(folder.write("small.json", describe(scene_of("S..../....G", kProgramId))));
  std::string source = maze_program(true);
  user.drop(folder.write("mine.py", source));
  user.click("Run");
  CHECK(user.model.search().pane().run()->scene.map().grid.width() == 5);

  user.click(user.at(1, 1));
  folder.write("mine.py", source.replace(source.find("[0, 0, 0,"), 9, "[0, 0, 1,"));
  settle_when(user, [&] { return user.scene().map().grid.width() == 8; });
  user.key("Ctrl+Z");
  CHECK((user.scene().map().grid.width() == 5 && !user.scene().map().grid.is_free({1, 1})));
}

TEST_CASE("window: what a watched program cannot be given is refused by name") {
  Driver user("example:welcome");
  user.drop((project_root() / "docs/example/maze.py").string());
  user.click("Run");
  user.model.document().edit(
      [](Scene& scene) { scene.map().grid.set({2, 0}, terrain_costing(3)); });
  user.settle();
  CHECK_HAS(user.probe.text, "Its own maze has no cell that costs 3");
  user.model.document().edit([](Scene& scene) {
    scene = load("example:romania").scene;
    scene.pane().choose(kProgramId);
  });
  user.settle();
  CHECK_HAS(user.probe.text, "maze.py needs a map, and this is a graph");
}

TEST_CASE("window: a watched search on a graph follows an edit, and one on a puzzle plays") {
  Driver user("example:welcome");
  user.drop((project_root() / "tests/files/programs/watched.py").string());
  SearchView& view = user.model.search();
  view.runner.script->function = "astar_of_a_set";
  user.click("Run");
  CHECK(view.pane().run()->verdict.cost == 7);
  user.model.document().edit([](Scene& scene) { scene.as<GraphWorld>().ends.start = "A"; });
  user.settle();
  CHECK(view.pane().run()->verdict.cost == 6);
  user.click("Compare the trace with our A*");
  CHECK(view.pane(1).run()->verdict.cost == 6);

  Script other = *view.runner.script;
  other.function = "bfs_of_boards";
  view.runner.open(other);
  view.runner.run();
  user.settle();
  CHECK(view.pane(0).run()->verdict.headline() == "Shortest path, 3 moves");
}

TEST_CASE("window: a heuristic in Python follows the goal and its file") {
  const ScratchFolder folder;
  Driver user(scene_of("S..../....G"));
  user.model.files.open_table(
      folder.write("h.py", "def h(cell, goal):\n  return abs(cell[0] - goal[0])\n"));
  user.settle();
  const auto first_h = [&] {
    return user.model.search().pane().run()->scene.pane().table->values[0];
  };
  CHECK(first_h() == 4);
  user.model.document().edit([](Scene& scene) { scene.map().goal = Cell{2, 1}; });
  user.settle();
  CHECK(first_h() == 2);
  folder.write("h.py", "def h(cell, goal):\n  return 0\n");
  settle_when(user, [&] { return first_h() == 0; });
  CHECK(user.scene().pane().table->values[0] == 0);
}

TEST_CASE("window: the bug hunt's program is mended in the lesson, and runs only when asked") {
  Driver user("example:welcome");
  user.drop("lesson:find-the-bug");
  LessonPlayer& player = user.model.lesson_player;
  player.turn_to(4);
  user.settle();
  ProgramRunner& runner = user.model.search().runner;
  user.click("Edit this program");
  CHECK(runner.program.watch == nullptr);
  user.click("Run");
  CHECK_HAS(user.probe.text, "It stops as soon as it sees the goal");
  runner.script->text = player.page()->task->solution.pane().trace.notes().source;
  user.click("Run");
  CHECK_HAS(user.probe.text, player.page()->task->explanation.substr(0, 20));
}

}  // namespace
}  // namespace pathscope
