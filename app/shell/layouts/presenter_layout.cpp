#include "shell/layouts/layouts.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "teaching/teaching_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

void show_drawer(const Ui& ui, Model& model) {
  Workbench& workbench = model.workbench;
  if (model.drawer == Drawer::Exhibits) {
    heading(ui, "Beside the map");
    return exhibit_switches(ui, workbench, workbench.layers_as_seen(), workbench.layers);
  }
  if (model.quiz) action_button(ui, "save-quiz");
  tool_grid(ui, model);
  brush_options(ui, workbench.editor);
  tool_options(ui, workbench);
  ImGui::Separator();
  Row row;
  workbench.view().show_method(ui, workbench.shared(), row);
  workbench.view().show_settings(ui, workbench.shared());
}

}  // namespace

void lay_out_presentation(const Ui& ui, Model& model, WindowParts& parts) {
  Box body = {{0, 0}, ui.display.size()};
  const Box bar = body.cut_bottom(presenter_bar_height(ui));
  clock_bar(ui, model.view(), body);
  const bool is_open = model.drawer != Drawer::None;
  const Box drawer = !is_open ? Box()
                     : body.size().y > body.size().x
                         ? body.cut_bottom(std::round(0.4F * body.size().y))
                         : body.cut_right(ui.px(250));
  parts.map.show(ui, model, {body.min + ui.px(3), body.max - ui.px(3, 0)},
                 {.has_page = true, .has_note = true});
  if (is_open) fixed_panel("drawer", drawer, ui.px(12, 10), 0, [&] { show_drawer(ui, model); });
  fixed_panel("presenter", bar, ui.px(14, 8), kNoScrolling, [&] {
    const Quiz* quiz = model.quiz.get();
    const Caption caption =
        quiz != nullptr ? quiz_caption(*quiz, model.search()) : model.view().caption();
    const Colour colour = quiz != nullptr ? quiz_colour(ui, *quiz) : ui.theme.accent;
    if (!presenter_bar(ui, model.workbench, caption, colour, model.drawer))
      model.presenting = false;
  });
}

}  // namespace pathscope
