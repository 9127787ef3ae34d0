// Why the search expanded so many nodes, with buttons that try what would save some.
#include "document/document.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {

void effort_panel(const Ui& ui, SearchView& view, Document& document) {
  const Effort* effort = view.debugger.effort();
  if (effort == nullptr || effort->headline.empty()) return;
  const bool is_current = view.debugger.effort_current() && view.pane().current();
  ImGui::BeginDisabled(!is_current);
  text(ui, "Why " + effort->headline + "?", ui.theme.text, kBodyType, true);
  if (!effort->sentence.empty()) text(ui, effort->sentence, ui.theme.text, kSmallType);
  if (effort->savings.empty())
    note(ui, "None of the changes that were tried saves a twentieth of them.");
  for (const Saving& saving : effort->savings) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 2));
    if (link_button(ui, saving.change))
      document.edit([&](Scene& scene) { scene.pane(view.active) = saving.settings; });
    ImGui::PopStyleVar();
    note(ui, saving.sentence);
  }
  ImGui::EndDisabled();
  ImGui::Separator();
}

}  // namespace pathscope
