#include "shell/application.hpp"

#include <fmt/format.h>

#include "platform/user_folder.hpp"
#include "platform/web_page.hpp"
#include "shell/traces/program_actions.hpp"
#include "shell/window.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// Owned by the main loop, because in a browser the loop outlives main().
struct Application {
  Model model;
  std::optional<Window> window;
  Autosave* autosave = nullptr;

  Pace tick() {
    const bool goes_on = window->tick();
    keep_course();
    if (goes_on) return window->pace();
    keep_preferences();
    return Pace::Quit;
  }

  void keep_course() {
    try {
      model.lesson_player.course.save_changes(user_folder() / "course");
    } catch (const InputError& error) {
      model.messages.announce(
          fmt::format("Your progress in this lesson cannot be kept: {}", error.what()));
    }
  }

  void keep_preferences() {
    if (!model.presenting) {
      model.preferences.window_width = static_cast<int>(window->display().size().x);
      model.preferences.window_height = static_cast<int>(window->display().size().y);
    }
    // Settings that cannot be kept are no reason to report a failure.
    try {
      save_preferences(model.preferences, user_folder());
    } catch (const InputError& error) {
      fmt::print(stderr, "pathscope: {}\n", error.what());
    }
  }
};

// The lesson that was on show when the program last ran, if it can still be opened.
std::optional<OpenedFile> lesson_left_open(const CourseProgress& course) {
  const LessonRecord* latest = course.latest();
  if (latest == nullptr || !latest->is_open || !latest->can_be_opened()) return std::nullopt;
  try {
    OpenedFile opened = {load(latest->source), latest->source};
    opened.lesson = lesson_in(opened.loaded, opened.source);
    return opened;
  } catch (const InputError&) {
    return std::nullopt;  // nobody has asked for it, so the usual first scene will do
  }
}

}  // namespace

void run_window(Loaded loaded, const std::string& source, const WindowStart& start) {
  const auto application = std::make_shared<Application>();
  Model& model = application->model;

  if (std::string problem = model.lesson_player.course.read(user_folder() / "course");
      !problem.empty())
    model.messages.announce(std::move(problem));
  model.preferences = read_preferences(user_folder());
  // A web page cannot reopen the files of an earlier visit.
  if (is_in_browser()) model.preferences.recent_files.clear();
  Window& window = application->window.emplace(model);
  if (loaded.is_unsettled()) model.show(load("example:welcome"), "example:welcome");
  const auto left_open =
      start.may_resume ? lesson_left_open(model.lesson_player.course) : std::nullopt;
  model.files.take_opened(left_open.value_or(OpenedFile{std::move(loaded), source}));
  if (start.page && model.lesson_player.page() != nullptr) model.lesson_player.turn_to(*start.page);
  if (start.script) open_script(model, *start.script);
  if (start.heuristic) model.search().python_heuristic.use(*start.heuristic, 0);
  model.search().runner.program = start.program;
  if (!start.program.command.empty()) model.search().runner.run();
  application->autosave = &window.keep_unsaved_work_in(user_folder() / "unsaved");
  run_main_loop({[application] { return application->tick(); },
                 [application] {
                   application->autosave->keep_now();
                   application->keep_preferences();
                 }});
}

}  // namespace pathscope
