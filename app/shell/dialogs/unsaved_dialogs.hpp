// Dialogs that ask before unsaved work is lost, or a changed file is overwritten.
#pragma once

#include "widgets/ui.hpp"

namespace pathscope {

class Model;

void unsaved_dialog(const Ui& ui, Model& model, bool of_lesson);
void unsaved_pages_dialog(const Ui& ui, Model& model);
void unsaved_text_dialog(const Ui& ui, Model& model);
void changed_on_disk_dialog(const Ui& ui, Model& model, bool of_lesson);

}  // namespace pathscope
