#include <fmt/format.h>

#include "base/text.hpp"
#include "export/exports.hpp"
#include "shell/actions/actions.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "widgets/icons.hpp"

namespace pathscope {
namespace {

// A small screen has no room for a menu beside a menu, so there each unfolds in place.
void menu(const Ui& ui, const char* name, const std::function<void()>& contents) {
  if (ui.is_compact) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, Vec(0));
    const bool is_unfolded = fold(ui, name);
    ImGui::PopStyleVar();
    if (!is_unfolded) return;
    ImGui::Dummy({0, 0});
    ImGui::Indent(ui.px(17));
    contents();
    return ImGui::Unindent(ui.px(17));
  }
  const bool open = ImGui::BeginMenu(name);
  ui.mark(name);
  if (!open) return;
  if (ui.input.pressed("Escape")) ImGui::CloseCurrentPopup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(10, ui.for_fingers ? 18 : 9));
  contents();
  ImGui::PopStyleVar();
  ImGui::EndMenu();
}

void recent_files_menu(const Ui& ui, Model& model) {
  const std::vector<std::string>& files = model.preferences.recent_files;
  if (files.empty()) return;
  menu(ui, "Open recent", [&] {
    for (const std::string& file : files) {
      ImGui::PushID(file.c_str());
      if (ImGui::MenuItem(shortened(std::filesystem::path(file).filename().string(), 34).c_str()))
        model.files.open(file);
      tooltip(ui, file);
      ImGui::PopID();
    }
  });
}

void scale_menu(const Ui& ui, double& chosen) {
  menu(ui, "Interface scale", [&] {
    for (const double scale : {0.0, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0}) {
      // The smallest layout needs 320 points each way.
      const Vec points = ui.display.size() / static_cast<float>(std::max(1.0, scale));
      const std::string label = scale == 0 ? "Follow the display" : fmt::format("{}%", scale * 100);
      if (ImGui::MenuItem(label.c_str(), nullptr, scale == chosen,
                          std::min(points.x, points.y) >= 320))
        chosen = scale;
    }
  });
}

void export_menu(const Ui& ui, Model& model) {
  menu(ui, "Export", [&] {
    for (const Export& row : exports()) {
      if (!can_take(row.takes, model.scene().world())) continue;
      const bool serves = row.serves(model.editor().mode);
      const bool chosen = ImGui::MenuItem(row.label, nullptr, false, serves);
      ui.mark(row.label);
      tooltip(ui, serves ? row.summary : "This belongs to another view.");
      if (chosen) model.files.offer_export(row);
    }
  });
}

void group_items(const Ui& ui, Model& model, std::string_view group) {
  bool wants_line = false;
  for (const Action& action : actions()) {
    if (action.group != group) continue;
    wants_line |= action.starts_section;
    if (!can_take({action.takes.worlds}, model.scene().world())) continue;
    if (std::exchange(wants_line, false)) ImGui::Separator();
    action_menu_item(ui, action.id);
    if (action.id == "open") recent_files_menu(ui, model);
    if (action.id == "figure") export_menu(ui, model);
    if (action.id == "copy" && can_take(find_action("copy-csv").takes, model.scene().world()))
      menu(ui, "Copy as", [&] { group_items(ui, model, "Copy as"); });
    if (action.id == "dark") scale_menu(ui, model.preferences.scale);
  }
}

void all_menus(const Ui& ui, Model& model) {
  for (const char* group : {"File", "Edit", "View", "Compare", "Teach"})
    menu(ui, group, [&] { group_items(ui, model, group); });
  if (ui.is_compact) ImGui::Separator();
  if (ImGui::MenuItem("Gallery")) ui.commands.perform("gallery");
  ui.mark("Gallery");
  tooltip(ui, "Lessons and examples", "Ctrl+L");
  menu(ui, "Help", [&] { group_items(ui, model, "Help"); });
}

void view_switch(const Ui& ui, Model& model, float width) {
  if (!can_take(view_takes(Mode::Fields), model.scene().world())) return ImGui::Dummy({width, 1});
  int mode = static_cast<int>(model.editor().mode);
  if (segments(ui, {"Search", "Fields", "Crowds", "Fleets"}, mode, width))
    model.editor().mode = static_cast<Mode>(mode);
  tooltip(ui, "Every view works on the same scene", "1, 2, 3, 4");
}

// It looks like the field that it opens.
void find_button(const Ui& ui, float width) {
  if (ImGui::InvisibleButton("find", {width, ImGui::GetFrameHeight()})) ui.commands.perform("find");
  ui.mark("find");
  const Box box = last_item_box();
  const Vec icon = box.min + box.size().y / 2;
  const Type type = {ui.px(kSmallType), ui.theme.muted};
  ui.canvas.fill(box, mix(ui.theme.control, ui.theme.accent, ImGui::IsItemHovered() ? 0.12 : 0),
                 ui.px(5));
  draw_icon(ui.canvas, "find", icon, ui.px(14), ui.theme.muted);
  if (width < ui.px(170)) return tooltip(ui, "Find anything", "Ctrl+P");
  draw_text(ui.canvas, icon + ui.px(14, 0), {0, 0.5F}, "Find anything", type);
  if (!ui.input.is_touch)
    draw_text(ui.canvas, {box.max.x - ui.px(8), icon.y}, {1, 0.5F},
              ui.commands.look_of("find").shortcut, type);
}

// The views and the find box, from `left` to the end of the bar.
void views_and_find(const Ui& ui, Model& model, float left) {
  const float whole = ImGui::GetWindowWidth();
  const float find = whole - left >= ui.px(480) ? ui.px(200) : ImGui::GetFrameHeight();
  const float views = std::min(ui.px(320), whole - left - find - ui.px(16));
  const float at = std::clamp((whole - views) / 2, left, whole - views - find - ui.px(15));
  ImGui::SetCursorPos({at, ui.px(2)});
  ImGui::BeginChild("views", {whole - at - ui.px(6), ImGui::GetFrameHeight()}, false, kNoScrolling);
  view_switch(ui, model, views);
  ImGui::SameLine(whole - at - find - ui.px(6));
  find_button(ui, find);
  ImGui::EndChild();
}

void compact_bar(const Ui& ui, Model& model) {
  const Vec icon(ImGui::GetFrameHeight());
  if (icon_button(ui, "menu")) ImGui::OpenPopup("menus");
  const float width = std::min(ui.px(340), ui.display.size().x - ui.px(12));
  ImGui::SetNextWindowPos({ui.px(6), ImGui::GetWindowHeight()});
  ImGui::SetNextWindowSizeConstraints(
      {width, 0}, {width, ui.display.size().y - ImGui::GetWindowHeight() - ui.px(6)});
  if (ImGui::BeginPopup("menus")) {
    if (ui.input.pressed("Escape")) ImGui::CloseCurrentPopup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(10, 18));
    all_menus(ui, model);
    ImGui::PopStyleVar();
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  view_switch(ui, model,
              std::min(ui.px(320), room_across() - 2 * (icon.x + ImGui::GetStyle().ItemSpacing.x)));
  ImGui::SameLine(ImGui::GetWindowWidth() - 2 * (icon.x + ui.px(6)));
  action_icon(ui, "undo", icon);
  ImGui::SameLine();
  find_button(ui, icon.x);
}

}  // namespace

float menu_bar(const Ui& ui, Model& model) {
  const float height = ImGui::GetFrameHeight() + ui.px(4);
  if (ui.is_compact) {
    fixed_panel("menus", {{0, 0}, {ui.display.size().x, height}}, ui.px(6, 2), kNoScrolling,
                [&] { compact_bar(ui, model); });
    return height;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      Vec(ImGui::GetStyle().FramePadding) + ui.px(0, 2));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
  const bool open = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar(2);
  if (!open) return height;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      ui.px(ui.display.size().x < ui.px(900) ? 9 : 14, ui.for_fingers ? 18 : 8));
  all_menus(ui, model);
  ImGui::PopStyleVar();
  views_and_find(ui, model, ImGui::GetCursorPosX());
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace pathscope
