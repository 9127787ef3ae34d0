#include "ui/status_bar.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

std::string pointed_text(const Grid& grid, std::optional<Cell> cell) {
  if (!cell) return fmt::format("{} × {} cells", grid.width(), grid.height());
  if (!grid.is_free(*cell)) return to_text(*cell) + "  wall";
  return fmt::format("{}  cost {}", to_text(*cell), terrain_cost(grid.at(*cell)));
}

}  // namespace

void status_bar(const Ui& ui, const MapArea& map) {
  constexpr double kWorthShowing = 0.4;
  const WithFont font(ui, kSmallType);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(6, 2));
  ImGui::PushStyleColor(ImGuiCol_Text, ui.theme.muted);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(pointed_text(ui.scene().grid, ui.model.editor.pointed).c_str());
  ImGui::SameLine(ui.px(static_cast<float>(ui.model.preferences.left_width) + 12));
  if (Busy* job = ui.model.job(); job != nullptr && job->seconds() > kWorthShowing) {
    ImGui::ProgressBar(static_cast<float>(job->share()), ui.px(200, 18), "");
    ImGui::SameLine();
    if (button(ui, "Cancel")) job->cancel();
  } else {
    ImGui::TextUnformatted(map.mouse_hint().c_str());
  }
  const double zoom = ui.model.camera.zoom;
  const std::string zoom_text = zoom >= 1 ? fmt::format("{:.3g} px a cell", zoom)
                                          : fmt::format("{:.2g} cells a px", 1 / zoom);
  ImGui::SameLine(ImGui::GetWindowWidth() - ui.px(44) - ImGui::CalcTextSize(zoom_text.c_str()).x);
  ImGui::TextUnformatted(zoom_text.c_str());
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::SameLine();
  action_icon(ui, "fit", ui.px(26, 18));
}

}  // namespace pathscope
