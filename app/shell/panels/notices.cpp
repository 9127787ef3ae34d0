// The window's passing words: what is under the mouse, a job's progress, and the news.
#include "base/text.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

void hint_lines(const Ui& ui, Model& model, const std::string& mouse_hint) {
  const Editor& editor = model.editor();
  const WorldView& world = model.workbench.world();
  const std::string pointed =
      editor.lit && !editor.pointed
          ? shortened(editor.lit->text(), 36)
          : world.status(model.scene(), editor, model.view().uses_map_scale(model.scene()));
  const Vec corner = Vec(ImGui::GetCursorScreenPos()) - ui.px(0, 3);
  const float width = room_across();
  const Type small = {ui.px(12), ui.theme.muted};
  const Type strong = {small.size, ui.theme.text, true};
  ui.canvas.text(corner, pointed, fitted_type(ui.canvas, pointed, strong, width));
  ui.said(pointed);
  if (!editor.lit)
    draw_text(ui.canvas, corner + Vec(width, 0), {1, 0},
              world.zoom_in_words(model.workbench.camera.now.zoom), small);
  draw_paragraph(ui, for_device(ui, mouse_hint), corner + ui.px(0, 13), width, small);
  ImGui::Dummy({width, 1});
}

void show_notice(const Ui& ui, Model& model, const Box& map) {
  constexpr double kWorthShowing = 0.4;
  const Vec foot = {map.middle().x, map.max.y - ui.px(8)};
  const float widest = std::min(ui.px(460), ui.display.size().x - ui.px(16));
  if (JobStatus* job = model.job(); job != nullptr && job->seconds() > kWorthShowing)
    return floating_panel(ui, "progress", foot, {0.5F, 1}, ui.px(300), 0, [&] {
      text(ui, fmt::format("{}…", job->label), ui.theme.text, kSmallType, true);
      ImGui::ProgressBar(static_cast<float>(job->share()), {ui.px(200), ImGui::GetFrameHeight()},
                         "");
      ImGui::SameLine();
      if (button(ui, "Cancel")) job->cancel();
    });
  const std::string news = without_flags(model.messages.news());
  if (news.empty()) return;
  const float width = ui.canvas.text_width(news, {ui.px(kSmallType), {}}) + ui.px(22);
  floating_panel(ui, "news", foot, {0.5F, 1}, std::min(width, widest), ImGuiWindowFlags_NoInputs,
                 [&] { text(ui, news, ui.theme.accent, kSmallType); });
}

}  // namespace pathscope
