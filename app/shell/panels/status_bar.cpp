#include "base/text.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

void status_bar(const Ui& ui, Model& model, const std::string& mouse_hint) {
  constexpr double kWorthShowing = 0.4;
  const WithFont font(ui, kSmallType);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(6, 2));
  ImGui::PushStyleColor(ImGuiCol_Text, ui.theme.muted);
  ImGui::AlignTextToFramePadding();
  const Editor& editor = model.editor();
  const WorldView& world = model.workbench.world();
  const std::string pointed =
      editor.lit && !editor.pointed
          ? shortened(editor.lit->text(), 36)
          : world.status(model.scene(), editor, model.view().uses_map_scale(model.scene()));
  ImGui::TextUnformatted(pointed.c_str());
  ui.said(pointed);
  ImGui::SameLine(ui.px(static_cast<float>(model.preferences.left_width) + 12));
  if (JobStatus* job = model.job(); job != nullptr && job->seconds() > kWorthShowing) {
    ImGui::ProgressBar(static_cast<float>(job->share()), ui.px(200, 18), "");
    ImGui::SameLine();
    if (button(ui, "Cancel")) job->cancel();
  } else if (const std::string news = model.messages.news(); !news.empty()) {
    ImGui::TextColored(ui.theme.accent, "%s", news.c_str());
    ui.said(news);
  } else {
    ImGui::TextUnformatted(mouse_hint.c_str());
  }
  const std::string zoom_text = world.zoom_in_words(model.workbench.camera.now.zoom);
  ImGui::SameLine(ImGui::GetWindowWidth() - ui.px(44) - ImGui::CalcTextSize(zoom_text.c_str()).x);
  ImGui::TextUnformatted(zoom_text.c_str());
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::SameLine();
  action_icon(ui, "fit", ui.px(26, 18));
}

}  // namespace pathscope
