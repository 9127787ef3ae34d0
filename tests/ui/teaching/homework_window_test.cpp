// Setting homework, taking its quiz and marking it, through the window.
#include "io/files.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "teaching/quiz_state.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: homework is set, a quiz is handed in, and the marks are saved") {
  const ScratchFolder folder;
  Driver user(scene_of("S...#./..#.../.....G"));
  user.choose("Teach", "Set homework…");
  user.type("Student 1");
  user.key("Return");
  user.type("Student 2");
  CHECK_HAS(user.probe.text, "2 names");
  user.click("Folder");
  user.type(folder.path("set"));
  user.click("Also hand out a scene, for the quiz");
  user.click("Set");
  CHECK_HAS(user.probe.text, "2 new exercises");
  user.click("Close");

  user.drop(folder.path("set/handouts/Student-2/scene.json"));
  user.key("Ctrl+K");
  const auto answer = [&](NodeId node) {
    const Cell cell = user.model.search().pane().run()->log.positions().cell(node);
    user.click(user.at(cell.x, cell.y));
  };
  const NodeId start = user.model.quiz->question()->expansion.node;
  answer(start);
  answer(start);
  while (user.model.quiz->question()) answer(user.model.quiz->question()->right.back().node);
  user.click("Save the quiz result…");
  user.type("Student 2");
  user.key("Return");
  user.type(folder.path("set/submissions/result"));
  user.key("Return");

  user.choose("Teach", "Mark homework…");
  user.click("Choose");
  CHECK_HAS(user.probe.text, "2 students: 1 wrong, 1 missing.");
  CHECK_HAS(user.probe.text, "Step 2 is the first wrong one");
  user.click("Save CSV…");
  user.key("Return");
  CHECK_HAS(read_file(folder.path("set/marks.csv")), "was already expanded at step 1");
}

TEST_CASE("window: after a tie, the quiz says which node was expanded") {
  Driver user(scene_of("S.../...G"));
  user.key("Ctrl+K");
  for (const int x : {0, 1}) user.click(user.at(x, 0));
  CHECK_HAS(user.probe.text, "it expanded (1, 1), not (1, 0), and the quiz goes on from there.");
}

TEST_CASE("window: Home starts a finished quiz afresh, and warns of that") {
  Driver user(scene_of("S.G"));
  user.key("Ctrl+K");
  for (const int x : {2, 0, 1, 2}) user.click(user.at(x, 0));
  CHECK_HAS(user.probe.text, "Done. Score: 2 of 3");
  CHECK_HAS(user.probe.text, "clears this result");
  user.key("Home");
  CHECK(user.model.quiz->result("").steps.empty());
  user.click(user.at(0, 0));
  CHECK_HAS(user.probe.text, "Right. Score: 1 of 1");
}

TEST_CASE("window: homework names the algorithm that it cannot mark") {
  Driver user("example:jump-points");
  user.choose("Teach", "Set homework…");
  CHECK_HAS(user.probe.text, "(jps) cannot be marked");
}

}  // namespace
}  // namespace pathscope
