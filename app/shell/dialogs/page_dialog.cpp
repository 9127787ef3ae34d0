#include "shell/dialogs/page_dialog.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "shell/dialogs/goal_list.hpp"
#include "shell/model.hpp"
#include "teaching/lessons/page_text.hpp"
#include "teaching/lessons/results.hpp"
#include "teaching/teaching_panels.hpp"
#include "views/maps/crowds/crowd_timeline.hpp"
#include "widgets/row.hpp"

namespace pathscope {

void PageDialog::begin(Model& model, bool adding) {
  *this = {};
  model.view().playback.pause();
  const Lesson* lesson = model.lesson_player.lesson();
  if (!adding) original_ = *model.lesson_player.page();
  const PageQuestion question = original_.question.value_or(PageQuestion());
  const PageTask task = original_.task.value_or(PageTask());
  form_.begin(model, adding ? "add-page" : "edit-page",
              {{"Lesson", lesson != nullptr ? lesson->title : "My lesson"},
               {"Summary", lesson != nullptr ? lesson->summary : ""},
               {"Page", original_.title},
               {"Text", original_.text},
               {"What is asked", question.text},
               {"Choices, one on each line", join(question.choices, "\n")},
               {"Explanation", question.explanation},
               {"What to do", task.text},
               {"Once it is solved", task.explanation}});
  std::tie(answer_, goal_) = std::tie(question.answer, task.goal);
  has_changes_ = !adding && model.lesson_player.page_is_changed();
  changes_solve_task_ = has_changes_ && original_.task;
  view_state_ = model.workbench.view_state();
  view_state_.scene.note.clear();
  const auto past = std::exchange(view_state_.crowd, nullptr);
  is_led_crowd_ = past && !past->follows_from_scene();
  results_ = is_led_crowd_ ? Json::object() : model.view().results();
  for (const Json& result : original_.results.members()) stated_.insert(result.key());
}

void PageDialog::text_tab(const Ui& ui, Model& model) {
  form_.field(ui, model, "Lesson");
  form_.field(ui, model, "Summary", "One line about the whole lesson");
  form_.field(ui, model, "Page", "Its heading", true);
  form_.box(ui, model, "Text", 10);
  note(ui,
       "Enter begins a paragraph, and “- ” an item of a list. Write **emphasis** and $f = g + h$. "
       "In a formula, h_1 is a subscript, d^2 a power, and <= is ≤.");
}

std::vector<std::string> PageDialog::choices() const {
  std::vector<std::string> all;
  for (const std::string_view line : split(form_.value("Choices, one on each line"), "\n")) {
    if (!trim(line).empty()) all.emplace_back(trim(line));
  }
  return all;
}

void PageDialog::question_tab(const Ui& ui, Model& model) {
  form_.box(ui, model, "What is asked", 3);
  form_.box(ui, model, "Choices, one on each line", 4);
  std::vector<std::string> letters(
      std::clamp<std::size_t>(choices().size(), 2, PageQuestion::kMostChoices));
  for (char letter = 'a'; std::string & each : letters) each = letter++;
  auto chosen = static_cast<int>(std::min(answer_, letters.size() - 1));
  row_label(ui, "Right choice");
  if (segments(ui, letters, chosen)) answer_ = chosen;
  form_.box(ui, model, "Explanation", 4);
}

void PageDialog::task_tab(const Ui& ui, Model& model) {
  form_.box(ui, model, "What to do", 2);
  form_.box(ui, model, "Once it is solved", 2);
  if (has_changes_) checkbox(ui, "My changes to this page are the solution", changes_solve_task_);
  if (has_changes_ && !changes_solve_task_ && !original_.task)
    return note(ui, "A task needs a solution. If you have just solved it, tick this box.");
  if (!changes_solve_task_ && !original_.task)
    return note(ui,
                "A task needs a solution. First keep the page without the task. Then solve the "
                "task on the page yourself, and choose “Edit this page” in the Teach menu.");
  note(ui, "Students may change only what your solution changes.");
  heading(ui, "The task is solved when");
  goal_list(ui, goal_, results_);
}

void PageDialog::results_tab(const Ui& ui) {
  if (changes_solve_task_)
    return note(ui,
                "The view shows the task's solution, so the page's own results stay as they are.");
  note(ui,
       "Tick the results that your text states. “pathscope check” then verifies them, and this "
       "dialog warns you if one changes.");
  for (const Json& result : results_.members()) {
    bool is_stated = stated_.contains(result.key());
    const std::string label = fmt::format("{}: {}", result_name(result.key()), result_text(result));
    ImGui::PushID(result.key().c_str());
    if (checkbox(ui, label, is_stated) && stated_.erase(result.key()) == 0)
      stated_.insert(result.key());
    ImGui::PopID();
  }
}

void PageDialog::show_tab(const Ui& ui, Model& model) {
  if (tab_ == 0) return text_tab(ui, model);
  if (tab_ == 1) return question_tab(ui, model);
  if (tab_ == 2) return task_tab(ui, model);
  if (tab_ == 4) return results_tab(ui);
  note(ui,
       "At a desk the side panel has the pseudocode, the open list and the forces, so these three "
       "stand beside the map only while presenting.");
  Layers& layers = (changes_solve_task_ ? original_.view_state : view_state_).layers;
  exhibit_switches(ui, model.workbench, layers, layers);
}

Json PageDialog::stated_results() const {
  Json stated = Json::object();
  for (const Json& result : results_.members()) {
    // What still holds stays as it was written, which may be a range.
    const Json* before = original_.results.find(result.key());
    const bool holds = before != nullptr && why_untrue(*before, results_).empty();
    if (stated_.contains(result.key()))
      stated.add(result.key(), holds ? *before : rounded_result(result));
  }
  return stated;
}

Page PageDialog::finished() const {
  Page page = {form_.value("Page"), form_.value("Text"),
               changes_solve_task_ ? original_.view_state : view_state_,
               changes_solve_task_ ? original_.results : stated_results()};
  if (const std::string& asked = form_.value("What is asked"); !asked.empty())
    page.question = {asked, choices(),
                     std::min(answer_, std::max<std::size_t>(choices().size(), 1) - 1),
                     form_.value("Explanation")};
  if (const std::string& wanted = form_.value("What to do"); !wanted.empty())
    page.task = {
        wanted, goal_, form_.value("Once it is solved"),
        original_.task && !changes_solve_task_ ? original_.task->solution : view_state_.scene};
  return page;
}

std::string PageDialog::why_unfinished(const Page& page) const {
  if (page.title.empty()) return "The page needs a heading.";
  if (!page.question && (!choices().empty() || !trim(form_.value("Explanation")).empty()))
    return "Say what is asked, or clear the question's choices and explanation.";
  if (!page.task && !trim(form_.value("Once it is solved")).empty())
    return "Say what to do, or clear what the task says once it is solved.";
  if (page.question && (page.question->choices.size() < 2 ||
                        page.question->choices.size() > PageQuestion::kMostChoices))
    return "A question needs 2 to 6 choices.";
  if (!page.task) return "";
  if (!changes_solve_task_ && !original_.task) return "The task needs a solution.";
  if (goal_.members().empty()) return "The task needs a goal.";
  const std::string missed = why_unsolved(*page.task, results_);
  if (changes_solve_task_) return missed.empty() ? "" : "Your solution misses the goal. " + missed;
  return missed.empty() ? "The page meets the task's goal already." : "";
}

std::string PageDialog::warning() const {
  if (sure_of_removing_)
    return "Press “Delete page” again to take this page out of the lesson for good.";
  if (is_led_crowd_)
    return "This crowd was led or changed as it ran. The page runs it afresh, so it can state no "
           "results.";
  for (const Json& result : original_.results.members()) {
    const std::string why = changes_solve_task_ ? "" : why_not_reached(result, results_);
    if (why.empty()) continue;
    const Json* now = results_.find(result.key());
    return fmt::format("Check your text. {} was {}, and is now {}.", result_name(result.key()),
                       wanted_text(result), now != nullptr ? result_text(*now) : "missing");
  }
  return "";
}

void PageDialog::preview(const Ui& ui, const Page& page) {
  // The room for a page's text on a projector: a column beside the map, at the smallest font size.
  constexpr Vec kMostOnProjector = {372, 620};
  heading(ui, "Preview");
  PageProgress progress = tried_;
  progress.shows_answer |= tab_ == 1 && page.question;
  const PageText text = {page, progress, ui.px(kBodyType)};
  const Vec corner = Vec(ImGui::GetCursorScreenPos()) + ui.px(10);
  const float width = room_across() - ui.px(20);
  const Box plate = {corner - ui.px(10), corner + Vec(width, text.height(ui, width)) + ui.px(10)};
  ui.canvas.fill(plate, ui.theme.backdrop, ui.px(6));
  if (const auto choice = text.show(ui, corner, width).choice) tried_ = {false, true, choice};
  ImGui::SetCursorScreenPos(plate.min);
  ImGui::Dummy(plate.size());
  if (text.height(ui, ui.px(kMostOnProjector.x)) > ui.px(kMostOnProjector.y))
    pathscope::text(ui, "This is too long for a projector. Make it two pages.", ui.theme.warning,
                    kSmallType);
}

void PageDialog::show(const Ui& ui, Model& model, bool opening, bool adding) {
  LessonPlayer& lesson_player = model.lesson_player;
  if (opening) begin(model, adding);
  title(ui, adding ? "Add this view as a page" : "Edit this page", ui.theme.text);
  note(
      ui,
      "The page keeps the scene, its settings, the layers, the zoom and the step as they are now.");
  segments(ui, {"Words", "Question", "Task", "Beside the map", "Results"}, tab_, ui.px(440));
  two_parts(
      ui, 0.56F, std::clamp(ui.display.size().y - ui.px(220), ui.px(200), ui.px(410)),
      [&] { show_tab(ui, model); }, [&] { preview(ui, finished()); });
  const Page page = finished();
  const std::string obstacle = why_unfinished(page);
  text(ui, obstacle.empty() || sure_of_removing_ ? warning() : obstacle, ui.theme.warning,
       kSmallType);
  std::vector<DialogButton> buttons = {{Reply::Accept, adding ? "Add" : "Keep"}};
  if (!adding && lesson_player.lesson()->pages.size() > 1)
    buttons.insert(buttons.begin(), {Reply::Remove, "Delete page"});
  const Reply pressed = form_.buttons(ui, model, buttons, obstacle.empty());
  if (pressed == Reply::None ||
      (pressed == Reply::Remove && !std::exchange(sure_of_removing_, true)))
    return;
  form_.finish(model);
  pressed == Reply::Remove ? lesson_player.remove_page()
  : adding                 ? lesson_player.add_page(page)
                           : lesson_player.replace_page(page);
  lesson_player.describe(form_.value("Lesson"), form_.value("Summary"));
}

}  // namespace pathscope
