#include "shell/layouts/layouts.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "teaching/lessons/lesson_strip.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

// A line of backdrop parts a panel from its neighbours.
Box parted(const Box& box) {
  return {box.min + 1.0F, box.max};
}

// A thin grip along the left edge (axis 0) or the top edge of a panel. Returns the panel's new
// width or height at scale 1, while the grip is dragged.
std::optional<double> splitter(const Ui& ui, const char* name, const Box& panel, int axis) {
  Box grip = panel;
  grip.min[axis] -= ui.px(3);
  grip.max[axis] = panel.min[axis] + ui.px(3);
  std::optional<double> size;
  // It lies over the map, and so must not be one of the panels at the back.
  ImGui::SetNextWindowPos(grip.min);
  ImGui::SetNextWindowSize(grip.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, Vec(0));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, Vec(1));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(2);
  ImGui::InvisibleButton(name, grip.size());
  if (ui.probe != nullptr) ui.probe->places[name] = grip;
  if (ImGui::IsItemHovered() || ImGui::IsItemActive())
    ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1))
    size = std::clamp((panel.max[axis] - ui.input.mouse[axis]) / ui.scale,
                      axis == 0 ? 240.0F : 110.0F, 700.0F);
  ImGui::End();
  return size;
}

void method_bar(const Ui& ui, Model& model) {
  const Vec corner = ImGui::GetCursorPos();
  const float icon = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const bool is_roomy = room_across() > ui.px(560);
  const float settings = is_roomy ? ui.px(84) : icon;
  const float width = room_across() - settings - icon - 2 * gap;
  Row row(Row::Overflow::LeftOut, width);
  model.view().show_method(ui, model.workbench.shared(), row);
  ImGui::SetCursorPos(corner + Vec(width + gap, 0));
  if (is_roomy ? button(ui, "Settings", model.shows_settings(), settings)
               : icon_button(ui, "settings", model.shows_settings()))
    ui.commands.perform("show-settings");
  tooltip(ui, "Show or hide the other settings", "Ctrl+,");
  ImGui::SameLine();
  if (icon_button(ui, "show-steps")) ui.commands.perform("show-steps");
  tooltip(ui, "Show or hide the result and the steps", "Ctrl+.");
}

// The tool's options take the foot of the side panel, or float over the map where that is folded.
// Either way the map stays where it is.
void side_panel(const Ui& ui, Model& model, WindowParts& parts, Box box) {
  if (has_tool_options(model.editor(), model.scene())) {
    const Box options =
        box.cut_bottom(std::clamp(parts.tool_options_height, 2.0F, box.size().y * 0.6F));
    fixed_panel("tool options", parted(options), ui.px(14, 10), 0, [&] {
      tool_options(ui, model.workbench);
      const float needed = ImGui::GetCursorPosY() + ui.px(6);
      if (std::exchange(parts.tool_options_height, needed) != needed) model.keep_drawing();
    });
  }
  fixed_panel("steps", parted(box), ui.px(14, 10), 0, [&] { result_panel(ui, model); });
}

// The width at the right of the transport bar, for a lesson's buttons or for hints.
float room_beside_transport(const Ui& ui, Model& model) {
  if (model.lesson_player.page() != nullptr) return ui.px(236);
  return ui.display.size().x >= ui.px(1016) ? ui.px(296) : 0;
}

void transport(const Ui& ui, Model& model, const WindowParts& parts) {
  const bool has_page = model.lesson_player.page() != nullptr;
  const float aside = room_beside_transport(ui, model);
  const Vec corner = Vec(ImGui::GetCursorPos()) + Vec(room_across() - aside, 0);
  transport_bar(ui, model.view(), room_across() - aside - (aside > 0 ? ui.px(12) : 0));
  if (aside == 0) return;
  ImGui::SetCursorPos(corner + ui.px(0, has_page && !ui.for_fingers ? 2 : 0));
  has_page ? page_buttons(ui, model.lesson_player) : hint_lines(ui, model, parts.map.mouse_hint());
}

}  // namespace

void lay_out_desk(const Ui& ui, Model& model, WindowParts& parts, Box body) {
  Preferences& preferences = model.preferences;
  const auto pixels = [&](double size) { return ui.px(static_cast<float>(size)); };
  const Box foot = body.cut_bottom(ui.target(30) + ui.px(10));
  const float aside = room_beside_transport(ui, model);
  clock_bar(ui, model.view(), body, aside > 0 ? aside + ui.px(12) : 0);
  parts.rail.show(ui, model, body.cut_left(ui.px(48)), false);
  const bool shows_steps = preferences.shows_steps;
  const Box side = body.cut_right(
      shows_steps ? std::min(pixels(preferences.right_width), std::round(body.size().x * 0.42F))
                  : 0);
  fixed_panel("method", parted(body.cut_top(ImGui::GetFrameHeight() + ui.px(10))), ui.px(8, 4),
              kNoScrolling, [&] { method_bar(ui, model); });
  if (model.shows_settings()) {
    const Box box =
        body.cut_right(std::min(pixels(preferences.left_width), std::round(body.size().x * 0.6F)));
    fixed_panel("settings", parted(box), ui.px(12, 10), 0,
                [&] { model.view().show_settings(ui, model.workbench.shared()); });
    preferences.left_width =
        splitter(ui, "settings splitter", box, 0).value_or(preferences.left_width);
  }
  const float wanted = model.view().tables_height();
  const double height =
      wanted > 0 && preferences.tables_height > 0 ? preferences.tables_height : wanted;
  const Box tables = body.cut_bottom(std::min(pixels(height), std::round(body.size().y * 0.7F)));
  parts.map.show(ui, model, body, {.has_page = true, .has_note = !shows_steps});
  if (wanted > 0) {
    fixed_panel("tables", parted(tables), ui.px(10, 7), 0,
                [&] { model.view().show_tables(ui, model.workbench.shared()); });
    preferences.tables_height =
        splitter(ui, "tables splitter", tables, 1).value_or(preferences.tables_height);
  }
  if (shows_steps) {
    side_panel(ui, model, parts, side);
    preferences.right_width =
        splitter(ui, "steps splitter", side, 0).value_or(preferences.right_width);
  } else if (has_tool_options(model.editor(), model.scene())) {
    floating_panel(ui, "floating options", parts.map.box().max - ui.px(8), Vec(1), ui.px(250), 0,
                   [&] { tool_options(ui, model.workbench); });
  }
  fixed_panel("transport", {foot.min + Vec(0, 1), foot.max}, ui.px(8, 4), kNoScrolling,
              [&] { transport(ui, model, parts); });
}

}  // namespace pathscope
