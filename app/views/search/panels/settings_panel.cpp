#include <fmt/format.h>

#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"

namespace pathscope {
namespace {

void algorithm_entry(const Ui& ui, const AlgorithmInfo& algorithm, PaneSettings& settings,
                     const std::string& refusal) {
  ImGui::BeginDisabled(!refusal.empty());
  if (selectable(ui, algorithm.label, settings.method() == algorithm.id)) {
    settings.choose(algorithm.id);
    // What runs only on the grid brings the grid with it.
    if (!algorithm.runs_on_any_graph())
      std::tie(settings.partition, settings.cell_size) = std::pair("grid", 1);
  }
  ImGui::EndDisabled();
  tooltip(ui, refusal.empty() ? algorithm.summary : refusal + ".");
}

// In two columns, so that a low window shows them all without scrolling. Those of other worlds are
// left out.
void algorithms_by_family(const Ui& ui, PaneSettings& settings, Features held) {
  if (!ImGui::BeginTable("families", 2)) return;
  for (const char* column : {"left", "right"})
    ImGui::TableSetupColumn(column, ImGuiTableColumnFlags_WidthFixed, ui.px(190));
  ImGui::TableNextColumn();
  const auto is_for_world = [&](const AlgorithmInfo& algorithm) {
    return (algorithm.takes().worlds & held) != 0;
  };
  const auto count = std::ranges::count_if(algorithms(), is_for_world);
  std::optional<Family> family;
  for (int index = 0; const AlgorithmInfo& algorithm : algorithms()) {
    if (!is_for_world(algorithm)) continue;
    if (std::exchange(family, algorithm.family) != algorithm.family) {
      if (ImGui::TableGetColumnIndex() == 0 && 2 * index >= count - 1) ImGui::TableNextColumn();
      ImGui::Spacing();
      heading(ui, family_label(algorithm.family));
    }
    algorithm_entry(ui, algorithm, settings, why_refused(algorithm.label, algorithm.takes(), held));
    ++index;
  }
  ImGui::Spacing();
  for (bool is_first = true; const PaneSettings& other : settings.other_sources()) {
    if (!is_for_world(algorithm_of(other))) continue;
    if (std::exchange(is_first, false)) heading(ui, "Your own");
    algorithm_entry(ui, algorithm_of(other), settings, "");
  }
  ImGui::EndTable();
}

}  // namespace

void edit_settings(const Ui& ui, PaneSettings& settings, std::initializer_list<const char*> keys,
                   Features world) {
  for (const char* key : keys)
    edit_parameter(ui, search_parameters(), key, settings, why_unused(settings, key, world));
}

void guarantee_card(const Ui& ui, const Guarantee& guarantee) {
  const std::string headline = guarantee.shortest() ? "Guaranteed shortest" : guarantee.headline;
  card(ui, guarantee.factor ? "check" : "alert",
       guarantee.shortest() ? ui.theme.good : ui.theme.warning, headline, guarantee.reason);
}

void own_settings(const Ui& ui, PaneSettings& settings, Features world) {
  for (const OwnSetting& own : algorithm_of(settings).own_settings)
    edit_settings(ui, settings, {own.info.key.c_str()}, world);
}

void beside_buttons(const Ui& ui) {
  const float width = (room_across() - ImGui::GetStyle().ItemSpacing.x) / 2;
  for (const char* id : {"tree", "frontier"}) {
    const ActionLook action = ui.commands.look_of(id);
    if (button(ui, action.label, action.checked, width)) ui.commands.perform(id);
    tooltip(ui, "Show or hide it", action.shortcut);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void algorithm_combo(const Ui& ui, PaneSettings& settings, Features held) {
  heading(ui, "Algorithm");
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (begin_combo(ui, "Algorithm", algorithm_of(settings).label)) {
    algorithms_by_family(ui, settings, held);
    ImGui::EndCombo();
  }
  tooltip(ui, algorithm_of(settings).summary);
}

void SearchView::show_settings(const Ui& ui, const SharedState& shared) {
  const Scene& scene = shared.document.scene();
  const std::size_t index = active;
  PaneSettings settings = scene.pane(index);
  if (scene.panes.size() > 1)
    text(ui, fmt::format("Pane {}", index + 1), ui.theme.accent, kBodyType, true);
  world(scene).show_settings(ui, shared, settings);
  shared.document.edit([&](Scene& changed) { changed.pane(index) = settings; });
}

}  // namespace pathscope
