#include <fmt/format.h>

#include "export/exports.hpp"
#include "shell/actions/actions.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"

namespace pathscope {
namespace {

void menu(const Ui& ui, const char* name, const std::function<void()>& contents) {
  const bool open = ImGui::BeginMenu(name);
  ui.mark(name);
  if (!open) return;
  if (ui.input.pressed("Escape")) ImGui::CloseCurrentPopup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(10, 9));
  contents();
  ImGui::PopStyleVar();
  ImGui::EndMenu();
}

void recent_files_menu(const Ui& ui, Model& model) {
  const auto& files = model.preferences.recent_files;
  if (!ImGui::BeginMenu("Open recent", !files.empty())) return;
  for (const std::string& file : files) {
    ImGui::PushID(file.c_str());
    if (ImGui::MenuItem(std::filesystem::path(file).filename().string().c_str()))
      model.files.open(file);
    tooltip(ui, file);
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void scale_menu(Preferences& preferences) {
  if (!ImGui::BeginMenu("Interface scale")) return;
  double& chosen = preferences.scale;
  for (const double scale : {0.0, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0}) {
    const std::string label = scale == 0 ? "Follow the display" : fmt::format("{}%", scale * 100);
    if (ImGui::MenuItem(label.c_str(), nullptr, scale == chosen)) chosen = scale;
  }
  ImGui::EndMenu();
}

void export_menu(const Ui& ui, Model& model) {
  menu(ui, "Export", [&] {
    for (const Export& row : exports()) {
      if (!can_take(row.takes, model.scene().world())) continue;
      const bool serves = row.serves(model.editor().mode);
      const bool chosen = ImGui::MenuItem(row.label, nullptr, false, serves);
      ui.mark(row.label);
      tooltip(ui, serves ? row.summary : "This belongs to another view.");
      if (!chosen) continue;
      model.files.offer_file(model.document().stem() + row.ending,
                             [&row, view_state = model.workbench.view_state()](Progress& progress) {
                               return row.contents(view_state, &progress);
                             });
    }
  });
}

void group_items(const Ui& ui, Model& model, std::string_view group) {
  for (const Action& action : actions()) {
    if (action.group != group) continue;
    if (action.starts_section) ImGui::Separator();
    action_menu_item(ui, action.id);
    if (action.id == "open") recent_files_menu(ui, model);
    if (action.id == "figure") export_menu(ui, model);
    if (action.id == "copy") menu(ui, "Copy as", [&] { group_items(ui, model, "Copy as"); });
    if (action.id == "dark") scale_menu(model.preferences);
  }
}

void view_switch(const Ui& ui, Editor& editor) {
  int mode = static_cast<int>(editor.mode);
  ImGui::SetCursorPos(
      {std::max(ImGui::GetCursorPosX(), (ImGui::GetWindowWidth() - ui.px(300)) / 2), ui.px(3)});
  ImGui::BeginChild("views", ui.px(300, 26), false, ImGuiWindowFlags_NoScrollbar);
  if (segments(ui, {"Search", "Fields", "Crowds"}, mode)) editor.mode = static_cast<Mode>(mode);
  tooltip(ui, "Every view works on the same scene", "1, 2, 3");
  ImGui::EndChild();
}

}  // namespace

float menu_bar(const Ui& ui, Model& model) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(8, 8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
  const float height = ImGui::GetFrameHeight();
  const bool open = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar(2);
  if (!open) return height;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(14, 8));
  for (const char* group : {"File", "Edit", "View", "Compare", "Teach"})
    menu(ui, group, [&] { group_items(ui, model, group); });
  if (ImGui::MenuItem("Gallery")) ui.commands.perform("gallery");
  ui.mark("Gallery");
  tooltip(ui, "Lessons and examples", "Ctrl+L");
  menu(ui, "Help", [&] { group_items(ui, model, "Help"); });
  ImGui::PopStyleVar();
  if (can_take(view_takes(Mode::Fields), model.scene().world())) view_switch(ui, model.editor());
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace pathscope
