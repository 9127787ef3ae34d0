#include "teaching/lessons/lesson.hpp"

#include <fmt/format.h>

#include "app/command.hpp"
#include "base/text.hpp"
#include "draw/text/markup.hpp"
#include "explain/quiz.hpp"
#include "export/figure.hpp"
#include "io/files.hpp"
#include "io/scene/examples.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "teaching/homework/worksheet.hpp"
#include "teaching/lessons/results.hpp"

namespace pathscope {
namespace {

std::string first_version_lesson() {
  return read_file(project_root() / "tests/files/lesson-v1.json");
}

Printed check_with(const std::string& old_text, const std::string& new_text) {
  const ScratchFolder folder;
  std::string text = first_version_lesson();
  return command({"check", folder.write("lesson", text.replace(text.find(old_text), old_text.size(),
                                                               new_text))});
}

TEST_CASE("a lesson's file is rendered at its first page's step, also without --page") {
  const ScratchFolder folder;
  const std::string file = (project_root() / "assets/lessons/07-first-steps.json").string();
  REQUIRE(command({"render", file, "--out", folder.path("page.svg")}).status == 0);
  CHECK_HAS(read_file(folder.path("page.svg")), "step 0 of 16");
}

TEST_CASE("slow: every lesson's stated results hold") {
  CHECK(lessons().size() >= 28);
  for (const Example& lesson : lessons()) {
    const Printed printed = command({"check", fmt::format("lesson:{}", lesson.id)});
    CHECK_MESSAGE(printed.status == 0, printed.out, printed.err);
  }
}

TEST_CASE("every lesson's page can draw the reason that it asks for") {
  for (const Example& row : lessons()) {
    for (const Page& page : lesson_from_json(Json::parse(row.json)).pages) {
      if (page.view_state.layers.why)
        CHECK_FALSE(figure_pixels(page.view_state, {.scale = 0.3}).pixels.empty());
    }
  }
}

TEST_CASE("our lessons' texts give the numbers that are checked") {
  for (const Example& row : lessons()) {
    for (const Page& page : lesson_from_json(Json::parse(row.json)).pages) {
      std::string text = page.text;
      if (page.question)
        text +=
            page.question->text + join(page.question->choices, " ") + page.question->explanation;
      if (page.task) text += page.task->text;
      std::erase(text, ',');
      for (const Json& result : page.results.members()) {
        if (result.type() == Json::Type::Number) CHECK_HAS(text, result.spelling());
      }
    }
  }
}

TEST_CASE("check names the results that do not hold") {
  CHECK(check_with("\"cost\": 4", "\"cost\": 4.0").status == 0);
  CHECK(check_with("\"cost\": 4", "\"cost\": 4.01").status == 1);
  CHECK_HAS(check_with("\"cost\": 4", "\"cost\": 5").out, "Page 1, A search: cost is 4, and not 5");
  CHECK_HAS(check_with("[1, 9]", "[1, 2]").out, "pane2.expanded is");
  CHECK_HAS(check_with("\"found\"", "\"no_path\"").out, "status is found");
  CHECK_HAS(check_with("\"cost\"", "\"price\"").out, "there is no result 'price'");
  CHECK_HAS(check_with("\"pane\"", "\"pain\"").err, "lesson:16: 'pain' is not known here");
  CHECK_HAS(check_with("\"version\": 1", "\"version\": 9").err,
            "version 9 of pathscope-lesson, from a newer Pathscope");
  CHECK_HAS(command({"check", "example:welcome"}).err, "is no lesson");
}

TEST_CASE("a lesson saved in version 1 opens whole, and saves again whole") {
  const Lesson first = lesson_from_json(Json::parse(first_version_lesson()));
  for (const Lesson& lesson :
       {first, lesson_from_json(Json::parse(lesson_to_json(first).dump()))}) {
    REQUIRE(lesson.pages.size() == 2);
    CHECK(lesson.summary == "Every key of a lesson.");
    const ViewState& search = lesson.pages[0].view_state;
    CHECK(std::tuple(search.step, search.lines_back, search.pane) == std::tuple(2, 1, 1U));
    CHECK(search.layers == Layers{.overlay = Overlay::Error, .parents = false});
    CHECK(search.region == Bounds{{0, 0}, {2.5, 1.5}});
    CHECK(search.selected == Cell{1, 1});
    CHECK(search.scene.panes.at(1).algorithm == "dijkstra");
    CHECK(lesson.pages[0].results.members().size() == 3);
    Scene field = scene_of("S#G/...");
    field.mode = Mode::Fields;
    CHECK(lesson.pages[1].view_state.scene == field);
    CHECK(lesson.pages[1].view_state.agent == 0);
  }
}

TEST_CASE("the text of a lesson of version 1 stays as it was written") {
  std::string file = first_version_lesson();
  const std::string key = R"("text": ")";
  file.insert(file.find(key) + key.size(), "**Not bold**, for $1 or $2. ");
  CHECK(without_markup(lesson_from_json(Json::parse(file)).pages[0].text)
            .starts_with("**Not bold**, for $1 or $2. "));
}

TEST_CASE("a lesson saved in version 2 opens whole, and saves again whole") {
  const Lesson first =
      lesson_from_json(Json::parse(read_file(project_root() / "tests/files/lesson-v2.json")));
  for (const Lesson& lesson :
       {first, lesson_from_json(Json::parse(lesson_to_json(first).dump()))}) {
    CHECK(lesson.part == "Tests");
    const PageQuestion& question = lesson.pages.at(0).question.value();
    CHECK(question.choices.at(question.answer) == "2.83");
    CHECK(question.explanation == "It makes two diagonal moves.");
    const Page& page = lesson.pages.at(1);
    CHECK(page.view_state.layers == Layers{.earlier_checks = false,
                                           .coordinates = false,
                                           .open_list = Shown::On,
                                           .pseudocode = Shown::On,
                                           .force_table = Shown::Off,
                                           .why = true,
                                           .plot = PlotKind::OpenSize});
    CHECK(page.task.value().solution == scene_of("S.G/..."));
    CHECK(wanted_text(page.task->goal.at("cost")) == "at most 3");
  }
}

TEST_CASE("check tries a task's solution, and a bad question is refused") {
  const ScratchFolder folder;
  const auto check_changed = [&](const std::string& old_text, const std::string& new_text) {
    std::string text = read_file(project_root() / "tests/files/lesson-v2.json");
    return command({"check", folder.write("lesson", text.replace(text.rfind(old_text),
                                                                 old_text.size(), new_text))});
  };
  CHECK(check_changed(" 3\n", " 2\n").status == 0);
  CHECK_HAS(check_changed(" 3\n", " 4\n").out, "its task is solved before anything is done");
  CHECK_HAS(check_changed(" 3\n", " 1\n").out, "Cost of the path: 2. Needed: at most 1.");
  CHECK_HAS(check_changed(" 3\n", " null\n").err, "must be a number, a word or [least, most]");
  CHECK_HAS(check_changed(R"("answer": 2)", R"("answer": 3)").err,
            "the number of one of the choices");
}

TEST_CASE("a quiz accepts every tie, and explains a miss") {
  Replay replay(record_run(scene_of("S.../.#.G")));
  replay.seek(1);
  const Question question = *next_question(replay);
  const auto said = [&](double x, double y) {
    return judge_guess(replay, question, Point(x, y)).sentence;
  };
  CHECK(judge_guess(replay, question, Point(1.2, 0.3)).right);
  CHECK(said(0, 1) ==
        "(0, 1) has f = 1 + 3 = 4, which is not the lowest. (1, 0) is next, with f = 1 + 2.41 = "
        "3.41.");
  CHECK_HAS(said(0, 0), "(0, 0) is closed: it was expanded at step 1.");
  CHECK_HAS(said(1, 1), "(1, 1) is a wall.");
  CHECK_HAS(said(3, 0), "(3, 0) is not open yet");

  Replay tied(record_run(scene_of("S.../...G")));
  tied.seek(1);
  const Question choice = *next_question(tied);
  CHECK(judge_guess(tied, choice, Point(1, 1)).right);
  CHECK(judge_guess(tied, choice, Point(1, 0)).right);
  CHECK_FALSE(judge_guess(tied, choice, Point(0, 1)).right);
}

TEST_CASE("in every quiz, what the search does next is a right answer") {
  Random random(4);
  for (const AlgorithmInfo& algorithm : algorithms()) {
    Scene scene = random_scene(random, 12);
    scene.pane().choose(algorithm.id);
    Replay replay(record_run(scene));
    if (!why_no_quiz(replay.run()).empty()) continue;
    for (auto question = next_question(replay); question; question = next_question(replay)) {
      CHECK_MESSAGE(judge_guess(replay, *question,
                                replay.run().log.positions().point(question->expansion.node))
                        .right,
                    describe(scene));
      replay.seek(question->step);
    }
  }
}

TEST_CASE("a worksheet keeps back what its answers give") {
  ViewState view_state = {scene_of("S.G")};
  view_state.scene.pane().heuristic = "dx < 9 ? dx : 0";
  const std::string last_row =
      "<tr><td>3</td><td>(2, 0)</td><td>2</td><td>0</td><td>2</td><td></td></tr>";
  CHECK_HAS(make_answers(view_state, nullptr), last_row);
  const std::string table = make_worksheet(view_state, nullptr);
  CHECK_HAS(table, "<td>1</td><td>(0, 0)</td><td>0</td><td>2</td><td>2</td><td>(1, 0): 2</td>");
  CHECK_HAS(table, "<td>3</td><td></td>");
  CHECK_HAS(table, "h is dx &lt; 9");
  CHECK_FALSE(contains(table, "Shortest"));
  CHECK_HAS(error_of([] { make_worksheet({load("example:welcome").scene}, nullptr); }),
            "may have 100 steps");
}

}  // namespace
}  // namespace pathscope
