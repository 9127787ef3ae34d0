#include "ui/dialogs.hpp"

#include <utility>

#include "io/examples.hpp"
#include "io/files.hpp"
#include "ui/dialog_parts.hpp"
#include "ui/help_dialogs.hpp"

namespace pathscope {
namespace {

float dialog_width(Dialog dialog) {
  if (dialog == Dialog::Shortcuts) return 900;
  return dialog == Dialog::Open || dialog == Dialog::Save || dialog == Dialog::Export ||
                 dialog == Dialog::Describe
             ? 600
             : 420;
}

void unsaved_dialog(const Ui& ui) {
  title(ui, "Save your changes?", ui.theme.text);
  text(ui, ui.model.document.name() + " has changes that are not saved.");
  const std::string pressed = dialog_buttons(ui, {"Cancel", "Don't save", "Save"});
  if (pressed == "Cancel") ui.model.close_dialog();
  if (pressed == "Don't save") ui.model.discard_and_go_on();
  if (pressed == "Save") ui.model.save();
}

void error_dialog(const Ui& ui, bool wanted) {
  modal(ui, "error", wanted, 520, [&](bool /*opening*/) {
    title(ui, "That did not work", ui.theme.bad);
    text(ui, ui.model.error);
    note(ui, "The open scene is as it was.");
    if (!dialog_buttons(ui, {"Close"}).empty()) ui.model.error.clear();
  });
}

std::filesystem::path suggested_file(const Model& model) {
  const std::string& source = model.document.source();
  if (!source.empty() && !source.starts_with(kExamplePrefix)) return source;
  const auto& recent = model.preferences.recent_files;
  const std::filesystem::path folder =
      recent.empty() ? "" : std::filesystem::path(recent.front()).parent_path();
  return folder / (source.empty() ? "scene" : source.substr(kExamplePrefix.size()));
}

}  // namespace

void Dialogs::show(const Ui& ui) {
  const Dialog wanted = ui.model.dialog;
  const bool changed = std::exchange(shown_, wanted) != wanted;
  modal(ui, "dialog", wanted != Dialog::None, dialog_width(wanted), [&](bool opening) {
    contents(ui, opening || changed);
    error_dialog(ui, !ui.model.error.empty());
  });
  if (wanted == Dialog::None) error_dialog(ui, !ui.model.error.empty());
}

void Dialogs::contents(const Ui& ui, bool opening) {
  switch (shown_) {
    case Dialog::Open:
    case Dialog::Save: open_or_save(ui, opening); break;
    case Dialog::Export: save_offered(ui, opening); break;
    case Dialog::New: maps_.new_scene(ui, opening); break;
    case Dialog::Resize: maps_.resize(ui, opening); break;
    case Dialog::Generate: maps_.generate(ui, opening); break;
    case Dialog::Describe: maps_.describe(ui, opening); break;
    case Dialog::Unsaved: unsaved_dialog(ui); break;
    case Dialog::Shortcuts: shortcut_sheet(ui); break;
    case Dialog::About: about_dialog(ui); break;
    case Dialog::None: break;
  }
}

void Dialogs::open_or_save(const Ui& ui, bool opening) {
  const bool saving = shown_ == Dialog::Save;
  if (opening) files_.reset(suggested_file(ui.model), saving ? ".json" : "");
  const auto path = files_.show(ui, saving ? "Save the scene" : "Open a scene, map or scenario");
  if (!path) return;
  if (saving && !path->empty()) {
    ui.model.save_as(*path);
    return;
  }
  ui.model.close_dialog();
  if (!path->empty()) ui.model.open(*path);
}

void Dialogs::save_offered(const Ui& ui, bool opening) {
  Model& model = ui.model;
  const std::filesystem::path name = model.offered.name;
  if (opening) files_.reset(suggested_file(model).parent_path() / name, name.extension().string());
  const auto path = files_.show(ui, "Save " + model.offered.name);
  if (!path) return;
  if (path->empty() ||
      model.attempt([&] { naming_file(*path, [&] { save_file(*path, model.offered.bytes); }); }))
    model.close_dialog();
}

}  // namespace pathscope
