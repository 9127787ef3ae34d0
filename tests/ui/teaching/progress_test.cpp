// The course remembers.
#include "io/files.hpp"
#include "shell/files/autosave.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

constexpr const char* kWeightLesson = "lesson:ties-and-weights";

void open_lesson(Driver& user, const std::string& name = kWeightLesson) {
  user.model.files.open(name);
  user.settle();
}

std::size_t page_with(const Lesson& lesson, auto part) {
  return std::ranges::find_if(lesson.pages,
                              [&](const Page& page) { return (page.*part).has_value(); }) -
         lesson.pages.begin();
}

void solve_weight_task(Driver& user) {
  LessonPlayer& lesson_player = user.model.lesson_player;
  lesson_player.turn_to(page_with(*lesson_player.lesson(), &Page::task));
  user.settle();
  user.click("Weight");
  user.type("1.5");
  user.key("Return");
  REQUIRE(lesson_player.progress().task.kind == TaskStatus::Kind::Solved);
}

TEST_CASE("window: the page, the answers and a solved task survive a restart") {
  const ScratchFolder folder;
  std::size_t question = 0;
  {
    Driver user("example:welcome");
    open_lesson(user);
    question = page_with(*user.model.lesson_player.lesson(), &Page::question);
    user.model.lesson_player.turn_to(question);
    user.settle();
    user.click("choice 2");
    solve_weight_task(user);
    CHECK_FALSE(has_unsaved_work(user.model));
    user.model.lesson_player.course.save_changes(folder.path());
  }
  Driver user("example:welcome");
  LessonPlayer& lesson_player = user.model.lesson_player;
  lesson_player.course.read(folder.path());
  user.key("Ctrl+L");
  CHECK_HAS(user.probe.text, "lesson:ties-and-weights: 3 of ");
  const LessonRecord record = *lesson_player.course.latest();
  user.click(fmt::format("Go on: {}, page {}", record.title, record.page + 1));
  CHECK(user.scene().pane().weight == 1.5);
  CHECK_HAS(user.probe.text, "Solved.");
  lesson_player.turn_to(question);
  CHECK(lesson_player.progress().choice == 1);
  user.key("F5");
  CHECK(lesson_player.awaits_answer());
}

TEST_CASE("window: leaving a solved task asks nothing, and an unsolved one asks") {
  Driver user("example:welcome");
  open_lesson(user);
  solve_weight_task(user);
  open_lesson(user, "lesson:romania");
  CHECK(user.model.dialogs.shown() == Dialog::None);
  open_lesson(user);
  user.model.document().edit([](Scene& scene) { scene.pane().weight = 0.5; });
  user.settle();
  open_lesson(user, "lesson:romania");
  CHECK(user.model.dialogs.shown() == Dialog::Unsaved);
}

TEST_CASE("window: a lesson is done by the student's own answers and solutions") {
  Driver user("example:welcome");
  open_lesson(user);
  LessonPlayer& lesson_player = user.model.lesson_player;
  for (std::size_t page = 0; page < lesson_player.lesson()->pages.size(); ++page) {
    lesson_player.turn_to(page);
    if (lesson_player.page()->question) lesson_player.answer(0);
    if (lesson_player.page()->task) lesson_player.show_solution();
    user.settle();
  }
  CHECK_FALSE(lesson_player.course.find(kWeightLesson)->is_done());
  solve_weight_task(user);
  user.key("Ctrl+L");
  CHECK_HAS(user.probe.text, "lesson:ties-and-weights: Done");
  CHECK(user.probe.places.contains("Go on: 14. IDA*"));
  user.click("Forget my progress…");
  user.click("Yes, forget all answers");
  CHECK(lesson_player.course.latest() == nullptr);
}

TEST_CASE("a file of progress of each version opens, and a damaged one is left alone") {
  const ScratchFolder folder;
  folder.write("one.json", read_file(project_root() / "tests/files/progress-v1.json"));
  const std::string damaged = folder.write("two.json", "{\"format\": \"pathscope-progress\"");
  CourseProgress course;
  CHECK_HAS(course.read(folder.path()), "two.json");
  const LessonRecord* record = course.find(kWeightLesson);
  REQUIRE(record != nullptr);
  CHECK(record->page == 2);
  CHECK(record->pages.at("A question").choice == 1);
  CHECK(record->pages.at("A task").solution->pane().weight == 1.5);
  course.forget_all();
  course.save_changes(folder.path());
  CHECK_FALSE(std::filesystem::exists(folder.path("one.json")));
  CHECK(std::filesystem::exists(damaged));
}

}  // namespace
}  // namespace pathscope
