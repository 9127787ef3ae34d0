// Under the map: the tables that compare the panes, and the sweep of weights.

#include "base/text.hpp"
#include "views/search/exhibits/search_plots.hpp"
#include "views/search/search_view.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/results_table.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

void weight_picker(const Ui& ui, SearchView& view, Document& document, const Comparison& sweep) {
  if (const std::string unused = why_unused(document.scene().pane(view.active), "weight");
      !unused.empty())
    return note(ui, unused);
  const Plot plot = weight_plot(sweep.table, ui.theme);
  const PlotFrame frame =
      plot_widget(ui, plot, std::max(140.0F, ImGui::GetContentRegionAvail().y / ui.scale - 1));
  const Series& dots = plot.series[0];
  for (std::size_t index = 0; index < dots.points.size() && ImGui::IsItemClicked(); ++index) {
    if (glm::distance(frame.to_screen(dots.points[index]), ui.input.mouse) > ui.px(8)) continue;
    document.edit([&](Scene& scene) {
      scene.pane(view.active).weight = *parse_real(dots.point_labels[index]);
    });
  }
  tooltip(ui, "Click a dot to take its weight.");
}

ComparisonTab this_query_tab() {
  return {Comparer::Tab::ThisQuery,
          "This query",
          {},
          0,
          [](Comparer::Request&, const Comparer&, std::size_t) {},
          [](const Comparer::Request& request, Progress& progress, const RowWatcher& after_row) {
            return compare_panes(request.scene, &progress, after_row);
          },
          [](const Ui& ui, SearchView& view, Document&, const Comparison& result) {
            view.active =
                results_table(ui, result.table, "Click to make it the active pane.", view.active)
                    .value_or(view.active);
          }};
}

ComparisonTab weight_sweep_tab() {
  return {Comparer::Tab::WeightSweep,
          "Weight sweep",
          {},
          220,
          [](Comparer::Request& request, const Comparer&, std::size_t active_pane) {
            request.scene = scene_of_pane(request.scene, active_pane);
            request.scene.pane().weight = 1;
          },
          [](const Comparer::Request& request, Progress& progress, const RowWatcher&) {
            return Comparison{sweep_weights(request.scene, &progress)};
          },
          weight_picker};
}

void choose_table(const Ui& ui, Row& row, Comparer& comparer, const World& world) {
  row.add(ui.px(190));
  if (!begin_combo(ui, "Table", info_of(comparer.tab).label)) return;
  for (const ComparisonTab& each : comparison_tabs()) {
    if (can_take(each.takes, world) && selectable(ui, each.label, each.tab == comparer.tab))
      comparer.tab = each.tab;
  }
  ImGui::EndCombo();
}

}  // namespace

std::span<const ComparisonTab> comparison_tabs() {
  static const std::vector<ComparisonTab> tabs = [] {
    std::vector<ComparisonTab> all = map_comparison_tabs();
    all.insert(all.end(), {this_query_tab(), weight_sweep_tab(), dominance_tab()});
    std::ranges::sort(all, {}, &ComparisonTab::tab);
    return all;
  }();
  return tabs;
}

float SearchView::tables_height() const {
  if (!comparer.shown) return 0;
  const float height = info_of(comparer.tab).height;
  return height > 0 ? height : pane_count() > 2 ? 152 : 142;
}

void SearchView::show_tables(const Ui& ui, const SharedState& shared) {
  const Comparison* result = comparer.result();
  const ComparisonTab& shown = info_of(comparer.tab);
  // In a sheet, another tab is the way out.
  const float closing = ui.is_compact ? 0 : ImGui::GetFrameHeight();
  Row row(Row::Overflow::NextLine, room_across() - closing);
  const Vec corner = ImGui::GetCursorPos();
  if (closing > 0) {
    ImGui::SetCursorPosX(corner.x + room_across() - closing);
    if (icon_button(ui, "close")) ui.commands.perform("tables");
    tooltip(ui, "Close the tables", "Ctrl+T");
    ImGui::SetCursorPos(corner);
  }
  choose_table(ui, row, comparer, shared.document.scene().world());
  row.add_button("Save CSV…");
  save_csv_button(ui,
                  result != nullptr && !comparer.job().busy() && !comparer.cancelled()
                      ? &result->table
                      : nullptr,
                  "comparison.csv");
  if (shown.show_control != nullptr) {
    row.add(ui.px(170));
    shown.show_control(ui, comparer, shared.document);
  } else if (const std::string label = ui.commands.look_of("first-difference").label;
             pane_count() > 1) {
    row.add_button(label);
    if (button(ui, label)) ui.commands.perform("first-difference");
  }
  if (comparer.cancelled() && button(ui, "Cancelled: run again")) return comparer.retry();
  if (result != nullptr && comparer.tab == shown.tab &&
      can_take(shown.takes, shared.document.scene().world()))
    return shown.show_table(ui, *this, shared.document, *result);
  if (!comparer.cancelled()) note(ui, comparer.error().empty() ? "Measuring…" : comparer.error());
}

}  // namespace pathscope
