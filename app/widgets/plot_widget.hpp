#pragma once

#include "draw/plot.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

// Draws a plot across the panel, as an ImGui item that can be hovered and clicked.
inline PlotFrame plot_widget(const Ui& ui, const Plot& plot, float height) {
  ImGui::InvisibleButton(plot.title.c_str(), {std::max(1.0F, room_across()), ui.px(height)});
  ui.mark(plot.title);
  return draw_plot(ui.canvas, last_item_box(), plot, ui.theme, ui.scale);
}

}  // namespace pathscope
