#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "teaching/teaching_panels.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {

void result_panel(const Ui& ui, Model& model) {
  // On a tablet the note has room above the map.
  const bool has_note = !model.scene().note.empty() && (!model.uses_sheets || ui.is_compact);
  if (has_note) {
    text(ui, model.scene().note, ui.theme.text, kSmallType);
    ImGui::Separator();
  }
  if (!model.quiz) return model.view().show_step(ui, model.workbench.shared());
  if (!quiz_panel(ui, *model.quiz, model.search())) model.quiz.reset();
}

}  // namespace pathscope
