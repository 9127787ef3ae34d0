// The cost of a sampler's best path as the steps go by, against the taut length.

#include <algorithm>

#include "views/search/exhibits/search_plots.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/plot_widget.hpp"

namespace pathscope {

void best_cost_panel(const Ui& ui, SearchView& view) {
  const Replay& replay = *view.pane().replay();
  if (replay.run().outcome.solutions.empty()) return;
  const Plot plot = best_cost_plot(replay, ui.theme);
  if (plot.series.empty()) return note(ui, "It has no path yet.");
  const PlotFrame frame = plot_widget(
      ui, plot, std::clamp(ImGui::GetContentRegionAvail().y / ui.scale - 1, 110.0F, 220.0F));
  ui.said(plot.title);
  if (ImGui::IsItemActive()) view.seek(static_cast<int>(frame.to_value(ui.input.mouse).x));
}

}  // namespace pathscope
