// Debugging one's own program in the window.
#include "support/example_program.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

void give_command(Driver& user, const std::string& line) {
  user.choose("Algorithm", "Your program");
  user.click("Command");
  user.type(line);
  user.click("Run");
}

void frames_until(Driver& user, const std::function<bool()>& is_reached) {
  while (!is_reached()) user.window().frame(0);
  user.settle();
}

TEST_CASE("window: a program runs again after paint and after a save, and its bug is named") {
  const ScratchFolder folder;
  Driver user("example:manhattan-lies");
  give_command(user, "python3 " + folder.write("mine.py", example_program(true)) + " {map}");
  user.key("End");
  user.click("Check");
  CHECK_HAS(user.probe.text, "Its heuristic overestimates");
  user.click("Its h");
  CHECK_HAS(user.probe.text, "Not admissible");
  CHECK(user.probe.places.contains("h against the true cost"));
  user.click("Its steps");

  SearchView& view = user.model.search();
  view.seek(5);
  folder.write("mine.py", example_program());
  frames_until(user, [&] { return view.runner.program.revision == 2; });
  CHECK_HAS(user.probe.text, "No fault found");
  CHECK(view.playback.step() == 5);

  const Cell beside = *user.scene().map().start + Cell{1, 0};
  user.click(user.at(beside.x, beside.y));
  CHECK_FALSE(view.pane().run()->scene.map().grid.is_free(beside));
  CHECK_FALSE(contains(describe(user.scene()), "python3"));
  CHECK((user.model.workbench.view_state().scene.pane().source == PaneSource::Trace));
}

TEST_CASE("window: a program's events play while it still runs") {
  Driver user(scene_of("S..G"));
  user.model.executor.set_budget(0.002);
  SearchView& view = user.model.search();
  view.runner.run();
  view.runner.program = {
      .command = {"sh", "-c", R"(echo '{"type": "expand", "x": 0, "y": 0}'; sleep 600)"},
      .seconds = 600};
  user.model.document().edit([](Scene& scene) { scene.pane().choose(kProgramId); });
  frames_until(user, [&] { return view.pane().is_growing(); });
  CHECK(view.pane().run()->log.last_step() == 1);
  CHECK_HAS(user.probe.text, "The search is still running.");
}

TEST_CASE("slow: window: the test opens a small map on which the program is wrong") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  give_command(user, "python3 " + folder.write("mine.py", example_program(true)) + " {map}");
  user.click("Test on many maps");
  CHECK_HAS(user.probe.text, "Test failed");
  CHECK(user.scene().map().grid.cell_count() <= 100);
  CHECK(user.model.search().pane().run()->diagnosis.has_wrong_result);
}

TEST_CASE("window: a trace is read again when its file changes") {
  const ScratchFolder folder;
  folder.write("mine.txt", "S..\n..G\n");
  Driver user(folder.write("mine.out", "[(0, 0), (0, 1), (1, 0), (2, 1)]"));
  CHECK_HAS(user.probe.text, "Its path is not the shortest");
  folder.write("mine.out", "[(0, 0), (1, 1), (2, 1)]");
  frames_until(user, [&] { return user.scene().pane().trace.of_cells->path.size() == 3; });
  CHECK_HAS(user.probe.text, "No fault found");
  CHECK_FALSE(user.model.document().modified());
}

TEST_CASE("window: a trace of a map whose file becomes the trace of a graph stays as it was") {
  const ScratchFolder folder;
  Driver user(folder.write("mine.jsonl", R"({"type": "expand", "x": 0, "y": 0})"));
  const Scene before = user.scene();
  folder.write("mine.jsonl", R"({"type": "expand", "id": "Arad"})");
  frames_until(user, [&] { return contains(user.probe.text, "needs a map"); });
  CHECK(user.scene() == before);
}

TEST_CASE("window: a test of a program that is under way does not replace the next scene") {
  Driver user("example:welcome");
  user.model.executor.set_budget(0.002);
  ProgramRunner& runner = user.model.search().runner;
  runner.program = {.command = {"sleep", "600"}, .seconds = 600};
  runner.start_test(user.scene(), {});
  REQUIRE(runner.is_testing());
  user.model.show(load("example:romania"), "");
  CHECK_FALSE(runner.is_testing());
}

}  // namespace
}  // namespace pathscope
