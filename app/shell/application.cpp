#include "shell/application.hpp"

#include <fmt/format.h>

#include "platform/user_folder.hpp"
#include "platform/web_page.hpp"
#include "shell/window.hpp"

namespace pathscope {
namespace {

// Owned by the main loop, because in a browser the loop outlives main().
struct Application {
  Model model;
  std::optional<Window> window;
  Autosave* autosave = nullptr;

  Pace tick() {
    if (window->tick()) return window->pace();
    keep_preferences();
    return Pace::Quit;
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

}  // namespace

void run_window(Loaded loaded, const std::string& source, std::size_t page,
                const Program& program) {
  const auto application = std::make_shared<Application>();
  Model& model = application->model;
  model.search().runner.program = program;
  model.preferences = read_preferences(user_folder());
  // A web page cannot reopen the files of an earlier visit.
  if (is_in_browser()) model.preferences.recent_files.clear();
  Window& window = application->window.emplace(model);
  if (loaded.is_unsettled()) model.show(load("example:welcome"), "example:welcome");
  model.files.take_opened({std::move(loaded), source});
  if (page > 0) model.lesson_player.turn_to(page);
  application->autosave = &window.keep_unsaved_work_in(user_folder() / "unsaved");
  run_main_loop({[application] { return application->tick(); },
                 [application] {
                   application->autosave->keep_now();
                   application->keep_preferences();
                 }});
}

}  // namespace pathscope
