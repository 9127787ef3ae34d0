// The parts of the program, without a window. Only the shell sees all of them.
#pragma once

#include "document/typed_text.hpp"
#include "shell/dialog_state.hpp"
#include "shell/files/file_jobs.hpp"
#include "shell/maps/trace_reloader.hpp"
#include "shell/messages.hpp"
#include "shell/preferences.hpp"
#include "teaching/drawer.hpp"
#include "teaching/ink.hpp"
#include "teaching/lessons/lesson_player.hpp"
#include "teaching/quiz_state.hpp"
#include "views/workbench.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// What the one panel of a narrow screen shows.
enum class Sheet { Result, Settings, Tool, Tables, Lesson };

class Model {
 public:
  Model();
  Model(const Model&) = delete;

  Executor executor;  // first, as it must outlive every job
  Preferences preferences;
  Workbench workbench;
  LessonPlayer lesson_player{workbench};
  std::unique_ptr<Quiz> quiz;  // null when no quiz is running
  // Unfinished quizzes. Each resumes when its search is shown again.
  std::vector<QuizProgress> waiting_quizzes;
  Ink ink;
  DialogState dialogs;
  TypedTexts typed;
  Messages messages;
  FileJobs files{*this, executor};
  TraceReloader reloader{executor};
  bool presenting = false;
  Drawer drawer = Drawer::None;
  bool uses_sheets = false;                    // the window sets it, by its size
  std::optional<Sheet> sheet = Sheet::Result;  // none while it is folded
  SoughtSetting sought_setting;
  bool quitting = false;

  View& view() { return workbench.view(); }
  SearchView& search() { return workbench.search(); }
  Document& document() { return workbench.document; }
  const Document& document() const { return workbench.document; }
  Editor& editor() { return workbench.editor; }
  Layers& layers() { return workbench.layers; }
  const Scene& scene() const { return workbench.scene(); }
  const Theme& theme() const { return preferences.dark ? dark_theme() : light_theme(); }

  void update(double seconds);
  // Whether the next frame may differ though the user does nothing.
  bool unsettled();
  // Asks for one more frame.
  void keep_drawing() { keep_drawing_ = true; }
  // Work that the user may want to cancel, or null.
  JobStatus* job();

  // Whether the settings are open, as a panel, a sheet or a drawer.
  bool shows_settings() const;
  void show_settings(bool wanted);
  // Opens them, and leads to the setting with this key.
  void show_setting(std::string_view key);
  // Unfolds the result, or turns to its sheet.
  void show_result();

  // Replaces the document without asking.
  void show(Loaded loaded, const std::string& source);

  // Each calls `next` once its kind of work (scene, lesson, typed text) is saved or discarded.
  void guard_unsaved(std::function<void()> next);
  void guard_lesson(std::function<void()> next);
  void guard_typed(std::function<void()> next);

 private:
  void follow_presenting();
  void set_quiz_aside();
  void choose_quiz();

  bool keep_drawing_ = false;
  bool has_new_scene_ = false;
  std::optional<Tool> editor_tool_;  // the tool to restore when presenting ends
};

}  // namespace pathscope
