#include <fmt/format.h>

#include "base/text.hpp"
#include "shell/actions/actions.hpp"
#include "shell/dialogs/plain_dialogs.hpp"
#include "shell/dialogs/text_form.hpp"
#include "shell/model.hpp"

namespace pathscope {
namespace {

// Whether its dialog can be opened, and would still be about the same thing.
bool can_resume(Model& model, const TypedText& typed) {
  return std::ranges::count(actions(), typed.action, &Action::id) > 0 &&
         find_action(typed.action).refusal(model).empty() &&
         subject_of(model, typed.action) == typed.subject;
}

}  // namespace

void unsaved_dialog(const Ui& ui, Model& model, bool of_lesson) {
  title(ui, "Save your changes?", ui.theme.text);
  text(ui, fmt::format("{} has changes that are not saved.",
                       of_lesson                               ? model.lesson_player.lesson()->title
                       : model.lesson_player.page() != nullptr ? "The scene on this page"
                                                               : model.document().name()));
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Cancel, "Cancel"}, {Reply::Discard, "Don't save"}, {Reply::Accept, "Save"}});
  if (pressed == Reply::Cancel) model.dialogs.close();
  if (pressed == Reply::Discard) model.dialogs.go_on();
  if (pressed == Reply::Accept) of_lesson ? model.files.save_lesson() : model.files.save();
}

void unsaved_pages_dialog(const Ui& ui, Model& model) {
  LessonPlayer& lesson_player = model.lesson_player;
  const Experiments experiments = lesson_player.experiments();
  if (experiments.empty()) return model.dialogs.go_on();
  std::vector<std::string> numbers;
  for (const auto& [index, scene] : experiments) numbers.push_back(std::to_string(index + 1));
  title(ui, "Give up your changes?", ui.theme.text);
  text(ui, fmt::format("Your changes to the scene on page{} {} of {} are not saved. To keep a "
                       "scene, show its page and save it.",
                       numbers.size() > 1 ? "s" : "", join(numbers, ", "),
                       lesson_player.lesson()->title));
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Cancel, "Cancel"}, {Reply::Discard, "Don't save"}, {Reply::Accept, "Show"}});
  if (pressed == Reply::Discard) return model.dialogs.go_on();
  if (pressed != Reply::None) model.dialogs.close();
  if (pressed != Reply::Accept) return;
  const auto show = [&lesson_player, index = experiments.begin()->first] {
    lesson_player.turn_to(index);
  };
  lesson_player.page() != nullptr ? show() : model.guard_unsaved(show);
}

void unsaved_text_dialog(const Ui& ui, Model& model) {
  title(ui, "Give up the text that you typed?", ui.theme.text);
  text(ui, "You did not finish the dialog that holds it.");
  std::string resumable;
  for (const TypedText& typed : model.typed.all()) {
    for (const auto& [label, value] : typed.fields) note(ui, fmt::format("{}: {}", label, value));
    if (can_resume(model, typed)) resumable = typed.action;
  }
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Cancel, "Cancel"}, {Reply::Discard, "Don't save"}, {Reply::Accept, "Show"}},
      !resumable.empty());
  if (pressed == Reply::Discard) return model.dialogs.go_on();
  if (pressed != Reply::None) model.dialogs.close();
  if (pressed == Reply::Accept) perform(model, find_action(resumable));
}

void changed_on_disk_dialog(const Ui& ui, Model& model, bool of_lesson) {
  const std::string file = of_lesson ? model.lesson_player.file() : model.document().own_file();
  title(ui, "The file has changed on disk", ui.theme.text);
  text(ui, fmt::format("{} is no longer as you opened or last saved it. If you replace it, those "
                       "other changes are lost.",
                       std::filesystem::path(file).filename().string()));
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Cancel, "Cancel"}, {Reply::Replace, "Replace"}, {Reply::Accept, "Save as…"}});
  if (pressed == Reply::Cancel) model.dialogs.close();
  if (pressed == Reply::Replace)
    of_lesson ? model.files.save_lesson_as(file) : model.files.save_as(file);
  if (pressed == Reply::Accept) model.dialogs.open(of_lesson ? Dialog::SaveLesson : Dialog::Save);
}

}  // namespace pathscope
