// Lessons, presenting and the quiz, through the window.
#include "app/command.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: a student opens a lesson, experiments, turns the page and resets it") {
  Driver user("example:welcome");
  user.click("Gallery");
  user.click("lesson:first-steps");
  CHECK_HAS(user.probe.text, "Three numbers");
  const Scene original = user.scene();
  user.click(user.at(2, 0));
  CHECK_HAS(user.probe.text, "You have changed this page");
  user.key("PageDown");
  CHECK(user.model.search().playback.step() == 1);
  CHECK(user.scene() == original);
  user.key("PageUp");
  CHECK_FALSE(user.scene().map().grid.is_free({2, 0}));
  user.click("reset-page");
  CHECK(user.scene() == original);
  CHECK_FALSE(contains(user.probe.text, "You have changed"));
}

TEST_CASE("window: a teacher makes a lesson of two scenes, and check passes it") {
  const ScratchFolder folder;
  Driver user("example:manhattan-lies");
  const auto add_page = [&](const std::string& title, const std::string& result) {
    user.key("Ctrl+Shift+A");
    user.type(title);
    user.click("Results");
    user.click(result);
    user.click("Add");
  };
  user.key("Right", 2);
  add_page("One", "Outcome: found");
  user.drop("example:cup");
  CHECK_HAS(user.probe.text, "My lesson is still open, with 1 page.");
  user.key("End");
  add_page("Two", "Outcome: local minimum");
  user.key("Ctrl+Q");
  CHECK_FALSE(user.model.quitting);
  user.click("Save");
  user.type(folder.path("mine"));
  user.key("Return");
  CHECK(user.model.quitting);
  CHECK(command({"check", folder.path("mine.json")}).out ==
        "Page 1, One: holds\nPage 2, Two: holds\n2 results checked, 0 faults.\n");
  user.key("PageUp");
  CHECK(user.model.editor().mode == Mode::Search);
  CHECK(user.model.search().playback.step() == 2);
}

TEST_CASE(
    "window: a question explains itself, and a clicker shows its answer before it turns the page") {
  Driver user(scene_of("SG"));
  user.drop((project_root() / "tests/files/lesson-v2.json").string());
  CHECK_FALSE(contains(user.probe.text, "two diagonal moves"));
  user.click("choice 1");
  CHECK_HAS(user.probe.text, "Not that one. It makes two diagonal moves.");
  CHECK_FALSE(user.model.document().modified());
  user.key("Ctrl+0");
  user.click("choice 2");
  CHECK_HAS(user.probe.text, "Right. It makes");
  user.key("Ctrl+0");
  user.key("F5");
  user.key("PageDown");
  CHECK_HAS(user.probe.text, "Answer. It makes");
  user.key("PageDown");
  CHECK(user.model.lesson_player.index() == 1);
}

TEST_CASE(
    "window: the last page of a lesson leads to the next, and a question hides the open list") {
  Driver user(scene_of("SG"));
  user.drop("lesson:breadth-first");
  user.key("PageDown", static_cast<int>(user.model.lesson_player.lesson()->pages.size()));
  CHECK_HAS(user.probe.text, "The frontier is a stack");
  user.key("PageDown");
  CHECK_FALSE(user.probe.places.contains("open 0"));
  user.click("choice 3");
  CHECK(user.probe.places.contains("open 0"));
  user.drop("example:welcome");
  CHECK(user.model.layers() == Layers());
}

TEST_CASE("window: a task is checked as the student works, and only by fair means") {
  Driver user(scene_of("SG"));
  user.drop((project_root() / "tests/files/lesson-v2.json").string());
  user.key("PageDown");
  user.click(user.at(0, 1));
  CHECK_HAS(user.probe.text, "Not yet. Cost of the path: none. Needed: at most 3.");
  user.click(user.at(1, 0), 1);
  CHECK_HAS(user.probe.text, "Solved. The straight way is free.");
  user.key("Ctrl+0");
  user.drag({user.at(2, 0), user.at(1, 1)});
  CHECK_HAS(user.probe.text, "You have changed the goal. Change only the map.");
  user.click("Show a solution");
  CHECK_HAS(user.probe.text, "Solved.");
}

TEST_CASE("window: a teacher writes paragraphs, a question and a task") {
  Driver user(scene_of("S..../...../....G"));
  user.key("End");
  user.key("Ctrl+Shift+A");
  user.type("Walls");
  user.click("Text");
  const std::string long_line =
      "This paragraph is much longer than one line of the box, so that the box has to wrap it, and "
      "it is **still one**.";
  user.type(long_line);
  user.key("Return");
  user.type("$f <= g$");
  CHECK_HAS(user.probe.text, "it is still one.\nf ≤ g");
  user.click("Question");
  user.click("What is asked");
  user.type("Is it?");
  user.click("Choices, one on each line");
  user.type("Yes");
  CHECK_HAS(user.probe.text, "A question needs 2 to 6 choices.");
  user.key("Return");
  user.type("No");
  user.click("b");
  user.click("Add");
  const Page* page = user.model.lesson_player.page();
  REQUIRE(page != nullptr);
  CHECK(page->text == long_line + "\n$f <= g$");
  CHECK(page->question->choices.at(page->question->answer) == "No");

  user.drag({user.at(2, 0), user.at(2, 2)});
  user.choose("Teach", "Edit this page…");
  user.click("Task");
  user.click("What to do");
  user.type("Cut the goal off.");
  user.click("My changes to this page are the solution");
  user.click("Add a goal");
  user.click("Outcome: no path");
  user.click("Keep");
  CHECK(user.scene().map().grid.is_free({2, 1}));
  user.drag({user.at(3, 0), user.at(3, 2)});
  CHECK_HAS(user.probe.text, "Solved.");
}

TEST_CASE("window: a quiz scores first tries, and paints nothing") {
  Driver user(scene_of("S.../.#.G"));
  user.key("Ctrl+K");
  user.click(user.at(0, 0));
  CHECK_HAS(user.probe.text, "Right. Score: 1 of 1");
  user.click(user.at(0, 1));
  CHECK_HAS(user.probe.text, "which is not the lowest");
  CHECK_HAS(user.probe.text, "legend: Right answer");
  user.click(user.at(1, 0));
  CHECK_HAS(user.probe.text, "Right. Score: 1 of 2");
  CHECK(user.model.search().playback.step() == 2);
  CHECK_FALSE(user.model.document().modified());
}

}  // namespace
}  // namespace pathscope
