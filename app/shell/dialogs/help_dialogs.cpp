#include "shell/actions/actions.hpp"
#include "shell/dialogs/plain_dialogs.hpp"
#include "widgets/dialog_parts.hpp"

namespace pathscope {
namespace {

void shortcut_row(const Ui& ui, const std::string& label, const std::string& keys) {
  ImGui::TextUnformatted(label.c_str());
  if (ImGui::CalcTextSize((label + " " + keys).c_str()).x < room_across()) ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_Text, ui.theme.accent);
  figure(ui, as_on_the_keys(keys));
  ImGui::PopStyleColor();
}

void shortcut_groups(const Ui& ui, std::initializer_list<const char*> groups) {
  ImGui::TableNextColumn();
  for (const char* group : groups) {
    heading(ui, group);
    for (const Action& action : actions()) {
      if (action.group == group && !action.shortcut.empty())
        shortcut_row(ui, action.label, action.shortcut);
    }
    ImGui::Dummy(ui.px(0, 6));
  }
}

}  // namespace

void shortcut_table(const Ui& ui, DialogState& dialogs) {
  title(ui, "Shortcuts", ui.theme.text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 4));
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ui.px(10, 0));
  const int columns = room_across() >= ui.px(1100) ? 4 : room_across() >= ui.px(600) ? 2 : 1;
  if (ImGui::BeginTable("shortcuts", columns, ImGuiTableFlags_SizingStretchSame)) {
    const WithFont font(ui, kSmallType);
    shortcut_groups(ui, {"Playing", "Breakpoints", "Graphs and puzzles"});
    heading(ui, "Mouse");
    for (const auto& [label, keys] : {std::pair{"Paint, or move the start or goal", "Drag"},
                                      {"Erase", "Right-drag"},
                                      {"Inspect a cell", "Ctrl+click"},
                                      {"Zoom", "Wheel"},
                                      {"Pan", "Middle-drag or Shift+drag"}}) {
      shortcut_row(ui, label, keys);
    }
    shortcut_groups(ui, {"Tools"});
    shortcut_groups(ui, {"File", "Edit", "Help"});
    shortcut_groups(ui, {"View", "Compare", "Teach"});
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
  if (close_button(ui)) dialogs.close();
}

void about_dialog(const Ui& ui, DialogState& dialogs) {
  title(ui, "Pathscope " PATHSCOPE_VERSION, ui.theme.text);
  text(ui,
       "A visualizer and debugger for path planning. It rewinds, explains every step, and says "
       "whether the answer is right.");
  note(ui, "MIT licence. Built with SDL and Dear ImGui " IMGUI_VERSION ".");
  if (close_button(ui)) dialogs.close();
}

}  // namespace pathscope
