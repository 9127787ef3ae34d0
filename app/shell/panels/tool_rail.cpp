#include "shell/panels/tool_rail.hpp"

#include "base/text.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "widgets/icons.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

std::string action_of(Tool tool) {
  return std::string("tool-") + info_of(tool).id;
}

std::vector<Tool> tools_in_view(const ToolGroup& group, Model& model) {
  std::vector<Tool> usable = group.tools;
  std::erase_if(usable, [&](Tool tool) {
    return !info_of(tool).serves(model.editor().mode, model.scene().world());
  });
  return usable;
}

// A group of another view keeps its place, disabled.
std::vector<const ToolGroup*> groups_in_world(const World& world) {
  std::vector<const ToolGroup*> groups;
  for (const ToolGroup& group : tool_groups()) {
    if (can_take(info_of(group.tools.front()).takes, world)) groups.push_back(&group);
  }
  return groups;
}

// Draws the last item as a button of the rail. A small one has no caption.
void draw_rail_button(const Ui& ui, const std::string& icon, const char* caption, bool is_lit,
                      bool has_more) {
  const Box box = last_item_box().grown(-ui.px(1));
  const Colour ink = faded(is_lit ? ui.theme.panel : ui.theme.text, ImGui::GetStyle().Alpha);
  if (is_lit || (ImGui::IsItemHovered() && !ui.input.is_touch))
    ui.canvas.fill(box, is_lit ? ui.theme.accent : ui.theme.control, ui.px(6));
  const bool has_caption = box.size().y >= ui.px(36) && box.size().x >= ui.px(40);
  draw_icon(ui.canvas, icon, box.middle() - ui.px(0, has_caption ? 6 : 0), ui.px(17), ink);
  if (has_caption)
    draw_text(ui.canvas, box.middle() + ui.px(0, 5), {0.5F, 0}, caption,
              {ui.px(12), is_lit ? ink : faded(ink, 0.8)});
  const Vec corner = Vec(box.max.x, box.min.y) + ui.px(-3, 3);
  if (has_more)
    ui.canvas.polygon(std::array{corner, corner + ui.px(0, 5), corner - ui.px(5, 0)},
                      faded(ink, 0.55));
}

void history_button(const Ui& ui, const char* id, const Box& box) {
  const ActionLook action = ui.commands.look_of(id);
  ImGui::SetCursorScreenPos(box.min);
  ImGui::BeginDisabled(!action.refusal.empty());
  if (ImGui::InvisibleButton(id, box.size())) ui.commands.perform(id);
  ui.mark(id);
  draw_rail_button(ui, id, action.label.c_str(), false, false);
  ImGui::EndDisabled();
  tooltip(ui, action.refusal.empty() ? action.label : action.refusal, action.shortcut);
}

// Returns true when the tool is chosen.
bool tool_entry(const Ui& ui, Tool tool) {
  const std::string id = action_of(tool);
  const ActionLook action = ui.commands.look_of(id);
  const bool chosen = ImGui::Selectable(("##" + id).c_str(), action.checked, 0,
                                        {0, ui.target(28) - ImGui::GetStyle().ItemSpacing.y});
  ui.mark(id);
  const Box box = last_item_box();
  draw_icon(ui.canvas, id, {box.min.x + ui.px(16), box.middle().y}, ui.px(17), ui.theme.text);
  draw_text(ui.canvas, {box.min.x + ui.px(34), box.middle().y}, {0, 0.5F}, action.label,
            {ui.px(kBodyType), ui.theme.text});
  if (!ui.input.is_touch)
    draw_text(ui.canvas, {box.max.x - ui.px(6), box.middle().y}, {1, 0.5F}, action.shortcut,
              {ui.px(kSmallType), ui.theme.muted});
  if (chosen) ui.commands.perform(id);
  return chosen;
}

}  // namespace

void ToolRail::group_button(const Ui& ui, Model& model, const ToolGroup& group, const Box& box) {
  const std::vector<Tool> usable = tools_in_view(group, model);
  const bool is_lit = contains(usable, model.editor().tool);
  Tool& last = last_used_.try_emplace(&group, group.tools.front()).first->second;
  if (is_lit) last = model.editor().tool;
  const Tool tool = contains(usable, last) || usable.empty() ? last : usable.front();
  const std::string id = action_of(tool);
  const ActionLook action = ui.commands.look_of(id);
  const bool has_card = usable.size() > 1 || tool == Tool::Wall || tool == Tool::Eraser;
  ImGui::SetCursorScreenPos(box.min);
  ImGui::BeginDisabled(usable.empty());
  if (ImGui::InvisibleButton(group.caption, box.size())) {
    ui.commands.perform(id);
    // The card of a lone brush waits for a second click.
    open_ = has_card && open_ != &group && (is_lit || usable.size() > 1) ? &group : nullptr;
    open_button_ = box;
  }
  ui.mark(fmt::format("tools: {}", group.caption));
  draw_rail_button(ui, id, group.caption, is_lit, has_card);
  ImGui::EndDisabled();
  if (open_ == nullptr)
    tooltip(
        ui,
        usable.empty() ? action.refusal : fmt::format("{}. {}", action.label, info_of(tool).hint),
        action.shortcut);
}

// It is no menu, which would swallow the first click on the map.
void ToolRail::show_card(const Ui& ui, Model& model, const Box& rail, bool is_flat) {
  const std::vector<Tool> usable = tools_in_view(*open_, model);
  const float width = ui.px(264);
  const Vec screen = ui.display.size();
  const bool goes_up = is_flat || open_button_.middle().y > screen.y / 2;
  const Vec at =
      is_flat
          ? Vec(std::clamp(open_button_.min.x, 0.0F, std::max(0.0F, screen.x - width)), rail.min.y)
          : Vec(rail.max.x + ui.px(2), goes_up ? open_button_.max.y : open_button_.min.y);
  bool is_done = !contains(usable, model.editor().tool) || ui.input.pressed("Escape");
  floating_panel(ui, "tool card", at, {0, goes_up ? 1 : 0}, width, 0, [&] {
    for (const Tool tool : usable)
      is_done |= tool_entry(ui, tool) && !model.editor().has_choice_of_paint();
    brush_options(ui, model.editor());
    const Box card = {ImGui::GetWindowPos(),
                      Vec(ImGui::GetWindowPos()) + Vec(ImGui::GetWindowSize())};
    is_done |= ImGui::IsAnyMouseDown() && !card.contains(ImGui::GetIO().MouseClickedPos[0]) &&
               !open_button_.contains(ImGui::GetIO().MouseClickedPos[0]);
  });
  if (is_done) open_ = nullptr;
}

void ToolRail::show(const Ui& ui, Model& model, const Box& box, bool is_flat) {
  // The size of a button must not depend on the world, or the first ones would move.
  constexpr int kMostGroups = 10;
  const Box inner = box.grown(-ui.px(2));
  // On a small screen, undo stands beside the menus.
  const int count = kMostGroups + (ui.is_compact ? 0 : 2);
  const int across = is_flat ? count : std::max(1, static_cast<int>(inner.size().x / ui.px(36)));
  const Vec size = glm::floor(
      glm::min(inner.size() / Vec(across, (count + across - 1) / across), Vec(ui.px(44))));
  const auto place = [&](int index) {
    const Vec corner = inner.min + size * Vec(index % across, index / across);
    return Box{corner, corner + size};
  };
  fixed_panel("rail", {box.min + Vec(0, 1), box.max}, {0, 0}, kNoScrolling, [&] {
    for (int index = 0; const ToolGroup* group : groups_in_world(model.scene().world()))
      group_button(ui, model, *group, place(index++));
    if (ui.is_compact) return;
    history_button(ui, "undo", place(kMostGroups));
    history_button(ui, "redo", place(kMostGroups + 1));
  });
  if (open_ != nullptr) show_card(ui, model, box, is_flat);
}

void tool_grid(const Ui& ui, Model& model) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(3, 3));
  Row row;
  const auto add = [&](const std::string& id) {
    row.add(ui.target(28));
    action_icon(ui, id, ui.target(28, 26));
  };
  for (const ToolGroup& group : tool_groups()) {
    for (const Tool tool : tools_in_view(group, model)) add(action_of(tool));
  }
  add("undo");
  add("redo");
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

}  // namespace pathscope
