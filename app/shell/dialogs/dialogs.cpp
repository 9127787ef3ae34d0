#include "shell/dialogs/dialogs.hpp"

#include <utility>

#include "base/text.hpp"
#include "io/scene/examples.hpp"
#include "platform/web_page.hpp"
#include "shell/dialogs/plain_dialogs.hpp"
#include "shell/model.hpp"

namespace pathscope {
namespace {

float dialog_width(Dialog dialog) {
  switch (dialog) {
    case Dialog::Shortcuts: return 1180;
    case Dialog::Gallery: return 1060;
    case Dialog::AddPage:
    case Dialog::EditPage: return 820;
    case Dialog::MarkHomework:
    case Dialog::Columns:
    case Dialog::Grid: return 1040;
    case Dialog::New:
    case Dialog::Resize:
    case Dialog::Generate:
    case Dialog::Unsaved:
    case Dialog::UnsavedLesson:
    case Dialog::UnsavedPages:
    case Dialog::ChangedOnDisk:
    case Dialog::LessonChangedOnDisk:
    case Dialog::SaveQuiz:
    case Dialog::About: return 420;
    default: return 600;
  }
}

void error_dialog(const Ui& ui, Model& model, bool wanted) {
  modal(ui, "error", wanted, 520, [&](bool /*opening*/) {
    title(ui, "That did not work", ui.theme.bad);
    text(ui, without_flags(without_inner_folders(model.messages.error)));
    note(ui, "The open scene is as it was.");
    if (close_button(ui)) model.messages.error.clear();
  });
}

std::filesystem::path suggested_file(const Model& model) {
  const std::string& source = model.document().source();
  if (!source.empty() && !source.starts_with(kExamplePrefix)) return source;
  const auto& recent = model.preferences.recent_files;
  const std::filesystem::path folder =
      recent.empty() ? "" : std::filesystem::path(recent.front()).parent_path();
  return folder / model.document().stem();
}

}  // namespace

void Dialogs::show(const Ui& ui, Model& model, Autosave* autosave) {
  const Dialog wanted = model.dialogs.shown();
  const bool changed = std::exchange(shown_, wanted) != wanted;
  modal(ui, "dialog", wanted != Dialog::None, dialog_width(wanted), [&](bool opening) {
    if (model.dialogs.shown() == shown_) contents(ui, model, opening || changed, autosave);
    error_dialog(ui, model, !model.messages.error.empty());
  });
  if (wanted == Dialog::None) error_dialog(ui, model, !model.messages.error.empty());
}

void Dialogs::contents(const Ui& ui, Model& model, bool opening, Autosave* autosave) {
  switch (shown_) {
    case Dialog::Grid: grid_.show(ui, model, opening); break;
    case Dialog::Columns: table_.show(ui, model, opening); break;
    case Dialog::Figure: figure_.show(ui, model, opening); break;
    case Dialog::Recover: recover_.show(ui, model, *autosave); break;
    case Dialog::OpenMap:
    case Dialog::OpenTable:
    case Dialog::OpenUnderlay:
    case Dialog::Open:
    case Dialog::Save: open_or_save(ui, model, opening); break;
    case Dialog::Export: save_offered(ui, model, opening); break;
    case Dialog::New: maps_.new_scene(ui, model, opening); break;
    case Dialog::Resize: maps_.resize(ui, model, opening); break;
    case Dialog::Generate: maps_.generate(ui, model, opening); break;
    case Dialog::Describe: maps_.describe(ui, model, opening); break;
    case Dialog::Unsaved:
    case Dialog::UnsavedLesson: unsaved_dialog(ui, model, shown_ == Dialog::UnsavedLesson); break;
    case Dialog::UnsavedPages: unsaved_pages_dialog(ui, model); break;
    case Dialog::UnsavedText: unsaved_text_dialog(ui, model); break;
    case Dialog::ChangedOnDisk: changed_on_disk_dialog(ui, model, false); break;
    case Dialog::LessonChangedOnDisk: changed_on_disk_dialog(ui, model, true); break;
    case Dialog::Gallery: gallery_.show(ui, model); break;
    case Dialog::Find: find_.show(ui, model, opening); break;
    case Dialog::AddPage:
    case Dialog::EditPage: page_.show(ui, model, opening, shown_ == Dialog::AddPage); break;
    case Dialog::SaveLesson: save_lesson(ui, model, opening); break;
    case Dialog::SetHomework: set_homework_.show(ui, model, opening, suggested_file(model)); break;
    case Dialog::MarkHomework:
      mark_homework_.show(
          ui, model, opening,
          set_homework_.last_folder().value_or(suggested_file(model).parent_path()));
      break;
    case Dialog::SaveQuiz: save_quiz_.show(ui, model, opening); break;
    case Dialog::Shortcuts: shortcut_table(ui, model.dialogs); break;
    case Dialog::About: about_dialog(ui, model.dialogs); break;
    case Dialog::None: break;
  }
}

void Dialogs::open_or_save(const Ui& ui, Model& model, bool opening) {
  const bool saving = shown_ == Dialog::Save;
  if (opening) files_.reset(suggested_file(model), saving ? ".json" : "");
  const auto path = files_.show(
      ui, saving                           ? "Save the scene"
          : shown_ == Dialog::OpenMap      ? "Open the trace's map"
          : shown_ == Dialog::OpenTable    ? "Open a table of h, or a Python function"
          : shown_ == Dialog::OpenUnderlay ? "Open a picture to trace"
                                           : "Open a scene, map, graph, trace or program");
  if (!path) return;
  if (saving && !path->empty()) return model.files.save_as(*path);
  model.dialogs.close();
  if (path->empty()) return;
  if (shown_ == Dialog::OpenUnderlay) return model.files.open_underlay(*path);
  if (shown_ == Dialog::OpenTable) return model.files.open_table(*path);
  shown_ == Dialog::OpenMap ? model.files.open_map_of_trace(*path) : model.files.open(*path);
}

void Dialogs::save_lesson(const Ui& ui, Model& model, bool opening) {
  const std::string& file = model.lesson_player.file();
  if (opening)
    files_.reset(
        file.empty() ? suggested_file(model).parent_path() / "lesson" : std::filesystem::path(file),
        ".json");
  if (const auto path = files_.show(ui, "Save the lesson"))
    path->empty() ? model.dialogs.close() : model.files.save_lesson_as(*path);
}

void Dialogs::save_offered(const Ui& ui, Model& model, bool opening) {
  const std::filesystem::path name = model.files.offered_name();
  if (opening) files_.reset(suggested_file(model).parent_path() / name, name.extension().string());
  const auto path = files_.show(ui, "Save " + model.files.offered_name());
  if (!path) return;
  if (path->empty()) return model.dialogs.close();
  model.messages.attempt([&] { model.files.write_offered(*path); });
}

}  // namespace pathscope
