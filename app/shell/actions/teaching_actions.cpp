// The actions of lessons, presenting and the quiz.
#include "shell/actions/action_table.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

std::string needs_lesson(Model& model) {
  return model.lesson_player.lesson() != nullptr ? "" : "No lesson is open.";
}
std::string needs_page(Model& model) {
  return model.lesson_player.page() != nullptr ? "" : "No page of a lesson is open.";
}

std::string needs_neighbour(Model& model, int way) {
  const LessonPlayer& lesson_player = model.lesson_player;
  if (lesson_player.page() == nullptr) return needs_page(model);
  if (lesson_player.index() + way < lesson_player.lesson()->pages.size()) return "";
  return way > 0 ? "This is the last page." : "This is the first page.";
}

// While presenting, the key that turns the page first answers its question.
bool reveals_answer(Model& model) {
  return model.presenting && model.lesson_player.awaits_answer();
}

// From the last page of a built-in lesson, the course goes on.
std::string lesson_to_go_on_with(Model& model) {
  const bool is_at_end =
      model.lesson_player.page() != nullptr && !needs_neighbour(model, +1).empty();
  return is_at_end ? model.lesson_player.next_in_course() : "";
}

// A presenter's remote has only PageUp and PageDown, so without a lesson they move one step.
void turn_page(Model& model, int way) {
  LessonPlayer& lesson_player = model.lesson_player;
  if (lesson_player.page() == nullptr) return model.view().move_step(way);
  if (way > 0 && reveals_answer(model)) return lesson_player.answer({});
  const std::string next = way > 0 ? lesson_to_go_on_with(model) : "";
  if (next.empty()) return lesson_player.turn_to(lesson_player.index() + way);
  if (!model.presenting)
    model.messages.announce(fmt::format("That was the last page of “{}”. The next lesson follows.",
                                        lesson_player.lesson()->title));
  model.files.open(next);
}

std::string why_no_turn(Model& model, int way) {
  const bool goes_on = way > 0 && (reveals_answer(model) || !lesson_to_go_on_with(model).empty());
  return goes_on || model.lesson_player.page() == nullptr ? "" : needs_neighbour(model, way);
}

void add_page_turns(ActionTable& table) {
  for (const int way : {+1, -1}) {
    const auto why_not = [way](Model& model) { return why_no_turn(model, way); };
    table.add(way > 0 ? "page-forward" : "page-back",
              way > 0 ? "Next page or step" : "Previous page or step",
              way > 0 ? "PageDown" : "PageUp", why_not,
              [way](Model& model) { turn_page(model, way); });
  }
  table.add("reset-page", "Reset the page", "Ctrl+0", needs_lesson, [](Model& model) {
    LessonPlayer& lesson_player = model.lesson_player;
    if (lesson_player.page() != nullptr) return lesson_player.reset_page();
    model.guard_unsaved([&lesson_player] { lesson_player.turn_to(lesson_player.index()); });
  });
}

void add_writing_actions(ActionTable& table) {
  table.add_dialog("add-page", "Add this view as a page…", "Ctrl+Shift+A", Dialog::AddPage)
      .why_not = [](Model& model) {
    if (model.lesson_player.lesson() != nullptr &&
        model.lesson_player.lesson()->pages.size() == 200)
      return "A lesson may have 200 pages.";
    return model.view().job() != nullptr    ? "Wait for the result."
           : model.view().failure().empty() ? ""
                                            : "This scene cannot run.";
  };
  table.add_dialog("edit-page", "Edit this page…", "", Dialog::EditPage, needs_page);
  for (const int way : {-1, +1}) {
    const auto why_not = [way](Model& model) { return needs_neighbour(model, way); };
    table.add(way > 0 ? "page-later" : "page-earlier",
              way > 0 ? "Move the page later" : "Move the page earlier", "", why_not,
              [way](Model& model) { model.lesson_player.move_page(way); });
  }
  table.add("save-lesson", "Save the lesson", "", needs_lesson,
            [](Model& model) { model.files.save_lesson(); });
  table.add_dialog("save-lesson-as", "Save the lesson as…", "", Dialog::SaveLesson, needs_lesson);
  table.add("close-lesson", "Close the lesson", "", needs_lesson,
            [](Model& model) { model.guard_lesson([&model] { model.lesson_player.close(); }); });
}

void toggle_quiz(Model& model) {
  if (model.quiz) return model.quiz.reset();
  model.quiz =
      std::make_unique<Quiz>(QuizProgress{quizzed_scene(model.scene(), model.search().active)});
  model.editor().select_nothing();
  model.show_result();
  const Playback& playback = model.search().playback;
  model.search().seek(playback.at_end() || playback.playing() ? 0 : playback.step());
}

}  // namespace

void add_teaching_actions(ActionTable& table) {
  table.group("Teach");
  table.add_dialog("gallery", "Lessons and examples…", "Ctrl+L", Dialog::Gallery);
  add_page_turns(table);
  table.section();
  table.add("present", "Present", "F5", [](Model& model) { model.presenting ^= true; }).checked =
      [](Model& model) { return model.presenting; };
  Action& quiz = table.add("quiz", "Quiz: which node is next?", "Ctrl+K", toggle_quiz);
  quiz.checked = [](Model& model) { return model.quiz != nullptr; };
  quiz.why_not = [](Model& model) -> std::string {
    const Run* run = model.search().pane().run();
    return model.quiz                        ? ""
           : !model.workbench.shows_search() ? needs_search_view(model)
           : run != nullptr                  ? why_no_quiz(*run)
                                             : "There is no search yet.";
  };
  table.section();
  add_writing_actions(table);
}

}  // namespace pathscope
