#include "shell/model.hpp"

#include "io/scene/examples.hpp"
#include "shell/traces/program_actions.hpp"
#include "views/search/search_view.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

Model::Model()
    : workbench(executor, [this] {
        set_quiz_aside();
        ink.wipe();
        has_new_scene_ = true;
      }) {}

void Model::update(double seconds) {
  keep_drawing_ = false;
  executor.set_hurried(is_huge(scene().world()));
  files.follow();
  follow_code_editor(*this);
  if (reloader.follow(workbench.document))
    messages.announce("The trace has changed, and was read again");
  choose_quiz();
  lesson_player.set_remembering(!presenting);
  workbench.layers.in_quiz = quiz != nullptr;
  workbench.layers.awaits_answer = lesson_player.awaits_answer();
  follow_presenting();
  workbench.update(seconds, theme());
  if (quiz) quiz->follow(workbench.search());
  lesson_player.follow();
  messages.follow(executor);
}

void Model::set_quiz_aside() {
  if (quiz && quiz->asked() > 0) waiting_quizzes.push_back(quiz->progress());
  quiz.reset();
}

// A change of settings begins another quiz, and to undo it brings the first one back.
void Model::choose_quiz() {
  if (!workbench.shows_search()) return set_quiz_aside();
  if (!quiz && waiting_quizzes.empty()) return;
  const Scene shown = quizzed_scene(scene(), workbench.search().active);
  if (quiz && quiz->progress().scene == shown) return;
  const bool was_on = quiz != nullptr;
  set_quiz_aside();
  const auto waiting = std::ranges::find(waiting_quizzes, shown, &QuizProgress::scene);
  if (waiting != waiting_quizzes.end()) {
    quiz = std::make_unique<Quiz>(std::move(*waiting));
    waiting_quizzes.erase(waiting);
  } else if (was_on) {
    quiz = std::make_unique<Quiz>(QuizProgress{shown});
  }
}

// While presenting, every scene begins with the drawer closed and the pointer as its tool.
void Model::follow_presenting() {
  Tool& tool = workbench.editor.tool;
  if (presenting && (!editor_tool_ || has_new_scene_)) {
    editor_tool_ = editor_tool_.value_or(tool);
    tool = Tool::Pointer;
    drawer = Drawer::None;
  } else if (!presenting && editor_tool_) {
    if (only_points(tool))
      tool = only_points(*editor_tool_) ? workbench.tools().usual_tool(scene()) : *editor_tool_;
    editor_tool_.reset();
    ink.wipe();
    // The editor's layout has no switches for these two layers.
    if (lesson_player.page() == nullptr) {
      workbench.layers.why = false;
      workbench.layers.plot = PlotKind::None;
    }
  }
  has_new_scene_ = false;
  workbench.layout = !presenting                       ? Layout::Editor
                     : lesson_player.page() != nullptr ? Layout::Figure
                                                       : Layout::Presentation;
}

bool Model::unsettled() {
  return keep_drawing_ || messages.has_fresh_news() || messages.has_stale_news() || files.busy() ||
         reloader.unsettled() || workbench.unsettled();
}

JobStatus* Model::job() {
  return files.job() != nullptr ? files.job() : workbench.job();
}

bool Model::shows_settings() const {
  return presenting    ? drawer == Drawer::Settings
         : uses_sheets ? sheet == Sheet::Settings
                       : preferences.shows_settings;
}

void Model::show_result() {
  preferences.shows_steps = true;
  sheet = Sheet::Result;
}

void Model::show_settings(bool wanted) {
  if (presenting) {
    drawer = wanted ? Drawer::Settings : Drawer::None;
  } else if (uses_sheets) {
    sheet = wanted ? Sheet::Settings : Sheet::Result;
  } else {
    preferences.shows_settings = wanted;
  }
}

void Model::show_setting(std::string_view key) {
  show_settings(true);
  sought_setting = {SoughtSetting::State::Looking, std::string(key)};
}

void Model::show(Loaded loaded, const std::string& source) {
  lesson_player.step_aside();
  files.cancel_additions();
  if (!source.empty() && !is_built_in(source)) preferences.remember_file(source);
  workbench.show(std::move(loaded), source);
}

void Model::guard_unsaved(std::function<void()> next) {
  const bool modified = workbench.document.modified();
  if (!modified) dialogs.close();
  dialogs.ask_before(Dialog::Unsaved, modified, std::move(next));
}

void Model::guard_lesson(std::function<void()> next) {
  dialogs.ask_before(Dialog::UnsavedPages, !lesson_player.experiments().empty(),
                     [this, next = std::move(next)] {
                       dialogs.ask_before(Dialog::UnsavedLesson, lesson_player.modified(), next);
                     });
}

void Model::guard_typed(std::function<void()> next) {
  dialogs.ask_before(Dialog::UnsavedText, !typed.empty(), std::move(next));
}

}  // namespace pathscope
