// The dialogs that keep no state of their own.
#pragma once

#include "shell/dialog_state.hpp"
#include "widgets/ui.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

void shortcut_table(const Ui& ui, DialogState& dialogs);
void about_dialog(const Ui& ui, DialogState& dialogs);

// Dialogs that ask before unsaved work is lost, or a changed file is overwritten.
class Model;

void unsaved_dialog(const Ui& ui, Model& model, bool of_lesson);
void unsaved_pages_dialog(const Ui& ui, Model& model);
void unsaved_text_dialog(const Ui& ui, Model& model);
void changed_on_disk_dialog(const Ui& ui, Model& model, bool of_lesson);

}  // namespace pathscope
