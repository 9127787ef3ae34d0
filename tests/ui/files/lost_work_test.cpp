// Nothing that the user made is lost without a question, or in a crash.
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"
#include "platform/clipboard.hpp"
#include "shell/files/unsaved_work.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

std::string kept_file(const char* name) {
  return read_file(project_root() / "tests/files" / name);
}

// Leaves the copy behind, as a killed program does.
void leave_a_copy(Driver& user, const ScratchFolder& folder) {
  Autosave net(user.model, folder.path());
  net.follow();
}

bool has_a_copy(const ScratchFolder& folder) {
  return std::ranges::any_of(std::filesystem::directory_iterator(folder.path()),
                             [](const auto& entry) { return entry.path().extension() == ".json"; });
}

void restore_the_copy(Driver& user, const ScratchFolder& folder) {
  user.window().keep_unsaved_work_in(folder.path());
  user.settle();
  user.click("Restore");
}

TEST_CASE("lost work: saving asks before it replaces a scene that changed on disk") {
  const ScratchFolder folder;
  const std::string path = folder.write("a.json", scene_to_json(scene_of("S../..G")).dump());
  Driver user(path);
  for (const int x : {1, 2}) {
    user.click(user.at(x, 0));
    user.key("Ctrl+S");
    CHECK_FALSE(user.model.document().modified());
  }
  folder.write("a.json", "theirs");
  user.click(user.at(0, 1));
  user.key("Ctrl+S");
  CHECK_HAS(user.probe.text, "changed on disk");
  user.key("Escape");
  user.key("Ctrl+Q");
  user.click("Save");
  CHECK(read_file(path) == "theirs");
  CHECK_FALSE(user.model.quitting);
  user.click("Replace");
  CHECK(load(path).scene.map().grid == user.scene().map().grid);
  CHECK(user.model.quitting);
}

TEST_CASE("lost work: saving asks before it replaces a lesson that changed on disk") {
  const ScratchFolder folder;
  const std::string path = folder.write("a.json", kept_file("lesson-v1.json"));
  Driver user("example:welcome");
  user.drop(path);
  for (int round = 0; round < 2; ++round) {
    user.choose("Teach", "Move the page " + std::string(round == 0 ? "later" : "earlier"));
    user.key("Ctrl+S");
    CHECK_FALSE(user.model.lesson_player.modified());
  }
  folder.write("a.json", "theirs");
  user.choose("Teach", "Save the lesson");
  user.click("Save as…");
  user.type(folder.path("b"));
  user.key("Return");
  CHECK(read_file(path) == "theirs");
  CHECK(load(folder.path("b.json")).lesson);
}

TEST_CASE("lost work: a page's text outlasts Escape, quitting and a crash") {
  const ScratchFolder folder;
  {
    Driver user("example:welcome");
    user.key("Ctrl+Shift+A");
    user.type("Heading");
    user.key("Escape");
    CHECK(user.model.dialogs.shown() == Dialog::None);
    user.key("Ctrl+Q");
    CHECK_FALSE(user.model.quitting);
    CHECK_HAS(user.probe.text, "Page: Heading");
    user.click("Show");
    CHECK(user.model.dialogs.shown() == Dialog::AddPage);
    leave_a_copy(user, folder);
  }
  Driver user("example:cup");
  restore_the_copy(user, folder);
  CHECK_FALSE(user.model.document().modified());
  user.key("Ctrl+Shift+A");
  user.click("Add");
  CHECK(user.model.lesson_player.page()->title == "Heading");
  CHECK(user.model.typed.empty());
}

TEST_CASE("lost work: saving removes the copy at once") {
  const ScratchFolder folder;
  const ScratchFolder copies;
  Driver user(folder.write("a.json", scene_to_json(scene_of("S../..G")).dump()));
  Autosave net(user.model, copies.path());
  user.click(user.at(1, 0));
  net.keep_now();
  REQUIRE(has_a_copy(copies));
  user.key("Ctrl+S");
  net.follow();
  CHECK_FALSE(has_a_copy(copies));
}

TEST_CASE("lost work: dialogs take typing at once, and only Discard drops it") {
  Driver user(scene_of("S../..G"));
  user.choose("Edit", "Title and note…");
  user.type("Mine");
  user.key("Escape");
  user.choose("Edit", "Title and note…");
  user.click("Keep");
  CHECK(user.scene().title == "Mine");
  user.choose("Edit", "Title and note…");
  user.type("Other");
  user.click("Discard");
  CHECK(user.model.typed.empty());
  user.key("Ctrl+R");
  user.type("7");
  user.key("Return");
  CHECK(user.scene().map().grid.width() == 7);
}

TEST_CASE("lost work: paint on a page that was turned is kept, and asked about") {
  const ScratchFolder folder;
  {
    Driver user("example:welcome");
    user.drop("lesson:first-steps");
    user.click(user.at(2, 0));
    user.key("PageDown");
    leave_a_copy(user, folder);
    user.drop("example:cup");
    user.key("Ctrl+Q");
    CHECK_FALSE(user.model.quitting);
    user.click("Don't save");
    CHECK(user.model.quitting);
  }
  Driver user("example:welcome");
  restore_the_copy(user, folder);
  CHECK(user.model.lesson_player.index() == 1);
  CHECK_FALSE(user.model.lesson_player.modified());
  user.key("Ctrl+Q");
  CHECK_HAS(user.probe.text, "page 1 of");
  user.click("Show");
  CHECK_FALSE(user.scene().map().grid.is_free({2, 0}));
  user.click("reset-page");
  user.key("Ctrl+Q");
  CHECK(user.model.quitting);
}

TEST_CASE("lost work: a copy of version 1 opens whole") {
  const ScratchFolder folder;
  const Json kept = Json::parse(kept_file("unsaved-v1.json"));
  folder.write("old.json", kept_file("unsaved-v1.json"));
  Driver user("example:welcome");
  restore_the_copy(user, folder);
  const LessonPlayer& lesson_player = user.model.lesson_player;
  CHECK(user.scene() == scene_from_json(kept.at("scene")));
  CHECK(user.scene().map().start == Cell{2, 0});
  CHECK(user.model.document().modified());
  REQUIRE(lesson_player.modified());
  CHECK(lesson_to_json(*lesson_player.lesson()).dump() ==
        lesson_to_json(lesson_from_json(kept.at("lesson"))).dump());
  CHECK(lesson_player.lesson()->pages.at(1).title == "Added");
  CHECK(lesson_player.file() == "lesson.json");
}

TEST_CASE("lost work: a copy of version 2 opens whole") {
  const UnsavedWork work = unsaved_from_json(Json::parse(kept_file("unsaved-v2.json")));
  CHECK(work.scene.mode == Mode::Fields);
  CHECK(work.lesson.value().pages.size() == 2);
  CHECK(work.lesson_file.path == "/lessons/lesson.json");
  CHECK_FALSE(work.lesson_file.fingerprint.empty());
  CHECK_FALSE(work.scene_is_unsaved);
  CHECK_FALSE(work.lesson_is_unsaved);
  CHECK(work.on_page);
  CHECK(work.page == 1);
  CHECK(work.experiments.at(0).map().start == Cell{2, 0});
  CHECK(work.typed.find("add-page", "").fields.at("Page") == "Unfinished");
}

TEST_CASE("window: a file's notes are shown until they are hidden") {
  const ScratchFolder folder;
  folder.write("m.pgm", "P2 3 1 255 254 205 254");
  Driver user(folder.write("m.yaml",
                           "image: m.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n"
                           "occupied_thresh: 0.65\nfree_thresh: 0.25\n"));
  CHECK_HAS(user.probe.text, "grey 205 is free");
  user.click("Hide");
  CHECK_FALSE(contains(user.probe.text, "grey 205"));
  user.drop(folder.path("m.pgm"));
  CHECK_HAS(user.probe.text, "lies beside this picture");
}

TEST_CASE("window: its frame fits the screen, title bar and all") {
  const WindowBorders borders = {{1, 20}, {1, 5}};
  const ScreenArea screen = {{0, 0}, {1280, 720}};
  CHECK(fitted_on_screen({{1, 20}, {1280, 720}}, borders, screen) ==
        ScreenArea{{1, 20}, {1278, 695}});
  const ScreenArea small = {{100, 100}, {800, 500}};
  CHECK(fitted_on_screen(small, borders, screen) == small);
}

TEST_CASE("lost work: the newest copy comes first, whatever the dates of the files") {
  const ScratchFolder folder;
  for (const int x : {1, 2}) {
    Driver user(scene_of("S.../...G"));
    user.click(user.at(x, 0));
    leave_a_copy(user, folder);
  }
  // A browser writes all of its files anew on each start, in any order.
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    const bool is_newer =
        !unsaved_from_json(Json::parse(read_file(file.path()))).scene.map().grid.is_free({2, 0});
    std::filesystem::last_write_time(file.path(),
                                     file.last_write_time() - std::chrono::hours(is_newer));
  }
  Driver user("example:welcome");
  user.window().keep_unsaved_work_in(folder.path());
  user.settle();
  CHECK_HAS(user.probe.text, "This copy was kept at 2");
  CHECK(user.probe.places.contains("copy 1"));
  user.click("Restore");
  CHECK((user.scene().map().grid.is_free({1, 0}) && !user.scene().map().grid.is_free({2, 0})));
}

TEST_CASE("lost work: a scene whose folder is gone is saved under a new name") {
  const ScratchFolder folder;
  Driver user(folder.write("given/a.json", scene_to_json(scene_of("S../..G")).dump()));
  user.click(user.at(1, 0));
  std::filesystem::remove_all(folder.path("given"));
  user.key("Ctrl+S");
  CHECK(user.model.dialogs.shown() == Dialog::Save);
  user.type(folder.path("week.3"));
  user.key("Return");
  CHECK(load(folder.path("week.3.json")).scene.map().grid == user.scene().map().grid);
}

TEST_CASE("lost work: a pasted matrix is unsaved, and can be read the other way round") {
  Driver user("example:welcome");
  set_clipboard_text("1 1 0\n0 1 0\n0 1 1\n1 1 1\n");
  user.key("Ctrl+Shift+V");
  CHECK(user.model.document().modified());
  user.choose("File", "Read it another way…");
  user.click(find_parameter(floor_plan_parameters(), "invert")->label);
  user.click("Open");
  user.click("Don't save");
  CHECK((user.scene().map().grid.is_free({1, 1}) && !user.scene().map().grid.is_free({2, 0})));
}

TEST_CASE("lost work: a quiz goes on after a restart, another view and undo") {
  const ScratchFolder folder;
  {
    Driver user(scene_of("S..../.#..G"));
    user.key("Ctrl+K");
    user.click(user.at(0, 0));
    user.click(user.at(0, 1));
    user.key("2");
    user.key("1");
    REQUIRE(user.model.quiz);
    CHECK(user.model.quiz->asked() == 2);
    user.choose("Algorithm", "Uniform cost (Dijkstra)");
    CHECK(user.model.quiz->asked() == 0);
    user.key("Ctrl+Z");
    CHECK(user.model.quiz->asked() == 2);
    leave_a_copy(user, folder);
  }
  Driver user("example:welcome");
  restore_the_copy(user, folder);
  REQUIRE(user.model.quiz);
  user.click(user.at(1, 0));
  CHECK_HAS(user.probe.text, "Score: 1 of 2");
  // A question that was answered does not count again.
  user.key("Left");
  user.click(user.at(1, 0));
  CHECK_HAS(user.probe.text, "Score: 1 of 2");
}

TEST_CASE("lost work: a quiz waits on its page") {
  Driver user("example:welcome");
  user.drop("lesson:first-steps");
  user.key("Home");
  user.key("Ctrl+K");
  user.click(user.at(user.scene().map().start->x, user.scene().map().start->y));
  user.model.lesson_player.turn_to(2);
  user.settle();
  user.model.lesson_player.turn_to(0);
  user.settle();
  REQUIRE(user.model.quiz);
  CHECK(user.model.quiz->result("").steps.size() == 1);
}

TEST_CASE("lost work: a copy of version 3 opens whole") {
  const UnsavedWork work = unsaved_from_json(Json::parse(kept_file("unsaved-v3.json")));
  CHECK(work.kept_at == 1798761600.5);
  CHECK(work.pane == 0);
  CHECK(work.quizzes.at(0).scene.map().grid == work.scene.map().grid);
  CHECK(work.quizzes.at(0).step == 1);
  CHECK(work.quizzes.at(0).guesses.at(2) == QuizProgress::FirstGuess{Cell{0, 1}, false});
}

TEST_CASE("lost work: a page is not kept without the choices that were typed") {
  Driver user("example:welcome");
  perform(user.model, find_action("add-page"));
  user.settle();
  user.type("Heading");
  user.click("Question");
  user.click("Choices, one on each line");
  user.type("Yes");
  user.click("Add");
  CHECK(user.model.lesson_player.lesson() == nullptr);
  CHECK_HAS(user.probe.text, "Say what is asked");
}

TEST_CASE("lost work: editing a text keeps its emoji") {
  Scene scene = scene_of("S../..G");
  scene.title = "Maze 🐭";
  Driver user(scene);
  perform(user.model, find_action("describe"));
  user.settle();
  user.key("End");
  user.type("!");
  user.key("Return");
  CHECK(user.scene().title == "Maze 🐭!");
}

}  // namespace
}  // namespace pathscope
