#include "widgets/dialog_parts.hpp"

#include <utility>

#include "widgets/row.hpp"

namespace pathscope {

void modal(const Ui& ui, const char* id, bool wanted, float width,
           const std::function<void(bool)>& contents) {
  const bool opening = wanted && !ImGui::IsPopupOpen(id);
  if (opening) ImGui::OpenPopup(id);
  const Vec window = ui.display.size();
  const float fitting = std::min(ui.px(width), window.x - ui.px(ui.is_compact ? 8 : 20));
  ImGui::SetNextWindowPos(window * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({fitting, 0}, {fitting, window.y - ui.px(20)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.is_compact ? ui.px(12, 12) : ui.px(20, 18));
  const bool open = ImGui::BeginPopupModal(
      id, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(8, 9));
  if (wanted) {
    contents(opening);
  } else {
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

Reply dialog_buttons(const Ui& ui, const std::vector<DialogButton>& buttons, bool default_enabled) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const auto count = static_cast<float>(buttons.size());
  const float usual = std::min(ui.px(96), std::floor((room_across() + gap) / count - gap));
  const auto width_of = [&](const DialogButton& each) {
    return std::max(
        usual, ImGui::CalcTextSize(each.label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
  };
  float spare = room_across() + gap;
  for (const DialogButton& each : buttons) spare -= width_of(each) + gap;
  Reply pressed = Reply::None;
  ImGui::Spacing();
  Row row;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
  for (const DialogButton& each : buttons) {
    const bool is_default = &each == &buttons.back();
    row.add(width_of(each));
    ImGui::BeginDisabled(is_default && !default_enabled);
    if (button(ui, each.label, is_default, width_of(each))) pressed = each.reply;
    ImGui::EndDisabled();
  }
  // The key that opened this dialog must not also answer it.
  if (ImGui::IsWindowAppearing() || !ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows))
    return pressed;
  if (ui.input.pressed("Escape")) return buttons.front().reply;
  return ui.input.pressed("Return") && default_enabled ? buttons.back().reply : pressed;
}

bool close_button(const Ui& ui) {
  return dialog_buttons(ui, {{Reply::Cancel, "Close"}}) != Reply::None;
}

void FirstFocus::give_to_next_item() {
  // A window is hidden in its first frame, and takes no focus then.
  if (!ImGui::IsWindowAppearing() && std::exchange(wanted_, false)) focus_next_item();
}

Box picture_well(const Ui& ui, float height, float most_of_window) {
  ImGui::Dummy({room_across(), std::min(ui.px(height), ui.display.size().y * most_of_window)});
  ui.canvas.fill(last_item_box(), ui.theme.backdrop, ui.px(6));
  return last_item_box().grown(-ui.px(6));
}

}  // namespace pathscope
