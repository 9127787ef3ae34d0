// The bar and the settings of the crowds view.
#include <fmt/format.h>

#include "document/editor.hpp"
#include "views/maps/crowds/crowd_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

const std::vector<Choice>& group_kinds() {
  return find_parameter(group_parameters(), "kind")->choices;
}

void remove_group(CrowdScene& crowd, int index) {
  crowd.groups.erase(crowd.groups.begin() + index);
  std::erase_if(crowd.exits, [&](const Exit& exit) { return exit.group == index + 1; });
  for (Exit& exit : crowd.exits) exit.group -= exit.group > index;
  for (Group& group : crowd.groups)
    group.quarry = group.quarry == index + 1 ? 0 : group.quarry - (group.quarry > index);
}

void group_combo(const Ui& ui, Editor& editor, GridWorld& map) {
  std::size_t& active = editor.group;
  auto& groups = map.crowd.groups;
  const auto name = [&](std::size_t index) {
    return fmt::format("{}: {}", index + 1,
                       group_kinds()[static_cast<int>(groups[index].kind)].label);
  };

  if (!begin_combo(ui, "Group", active < groups.size() ? "Group " + name(active) : "No group yet"))
    return tooltip(ui, "The brushes add to this group.");
  for (std::size_t index = 0; index < groups.size(); ++index) {
    if (selectable(ui, name(index), index == active)) active = index;
  }
  for (std::size_t kind = 0; kind < group_kinds().size() && groups.size() < kMostGroups; ++kind) {
    if (!selectable(ui, "Add: " + group_kinds()[kind].label, false)) continue;
    active = groups.size();
    groups.push_back(usual_group(static_cast<Group::Kind>(kind)));
    groups.back().target = {map.grid.width() / 2, map.grid.height() / 2};
    editor.tool = Tool::People;
  }
  if (active < groups.size() && selectable(ui, "Remove this group", false))
    remove_group(map.crowd, static_cast<int>(active));
  ImGui::EndCombo();
}

void mix_sliders(const Ui& ui, const char* id, Mix& mix) {
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.padding(8, 2));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 3));
  for (const auto& weight : mix_parameters()) edit_parameter(ui, mix_parameters(), weight.key, mix);
  ImGui::PopStyleVar(2);
  ImGui::PopID();
}

void steering_settings(const Ui& ui, Group& group) {
  const auto settings = [&](std::initializer_list<const char*> keys) {
    edit_parameters(ui, group_parameters(), keys, group);
  };
  if (group.kind == Group::Kind::Prey) settings({"threshold", "startled"});
  if (fold(ui, "Behaviours", true)) mix_sliders(ui, "first", group.mix);
  if (fold(ui, "Abilities"))
    settings({"quarry", "max_speed", "max_force", "sight", "field_of_view"});
  if (!fold(ui, "Switching")) return;
  settings({"switch"});
  if (group.trigger == Group::Trigger::Never) return;
  settings({"switch_at"});
  mix_sliders(ui, "later", group.later);
}

}  // namespace

void CrowdView::show_method(const Ui& ui, const SharedState& shared, Row& row) {
  row.add(row.share(2, ui.px(180)));
  shared.document.edit([&](Scene& scene) { group_combo(ui, shared.editor, scene.map()); });
  row.add(row.share(2, ui.px(220)));
  choice_menu(ui, *find_parameter(layer_parameters(), "crowd"), shared.layers, "Show: ");
  switch_button(ui, row, *find_parameter(layer_parameters(), "trails"), shared.layers);
}

void CrowdView::show_settings(const Ui& ui, const SharedState& shared) {
  Scene scene = shared.document.scene();
  CrowdScene& crowd = scene.map().crowd;

  const std::size_t active = shared.editor.group;
  if (active >= crowd.groups.size()) {
    note(ui,
         "Paint people, or drag out a spawn area and an exit. The gallery has crowds to start "
         "from.");
  } else if (crowd.groups[active].kind == Group::Kind::People) {
    edit_parameters(ui, crowd_parameters(), {"desired_speed", "friction", "injuries"}, crowd);
    heading(ui, "Choice of route");
    edit_parameters(ui, crowd_parameters(), {"density_cost", "congestion_cost"}, crowd);
  } else {
    steering_settings(ui, crowd.groups[active]);
  }
  if (scene.map().frame) edit_parameter(ui, crowd_parameters(), "to_scale", crowd);
  edit_parameter(ui, layer_parameters(), "trails", shared.layers);
  if (fold(ui, "Run")) {
    edit_parameters(ui, crowd_parameters(), {"agents", "duration"}, crowd);
    edit_parameter(ui, scene_parameters(), "seed", scene);
  }
  shared.document.edit([&](Scene& changed) { changed = scene; });
}

}  // namespace pathscope
