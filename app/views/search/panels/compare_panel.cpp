// Under the map: the tables that compare the panes, and the sweep of weights.

#include "base/text.hpp"
#include "views/search/exhibits/search_plots.hpp"
#include "views/search/search_view.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/results_table.hpp"

namespace pathscope {
namespace {

void weight_picker(const Ui& ui, SearchView& view, Document& document, const Comparison& sweep) {
  if (const std::string unused = why_unused(document.scene().pane(view.active), "weight");
      !unused.empty())
    return note(ui, unused);
  const Plot plot = weight_plot(sweep.table, ui.theme);
  const PlotFrame frame = plot_widget(ui, plot, ImGui::GetContentRegionAvail().y / ui.scale - 1);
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

void choose_table(const Ui& ui, Comparer& comparer, const World& world) {
  std::vector<Comparer::Tab> tabs;
  std::vector<std::string> labels;
  for (const ComparisonTab& each : comparison_tabs()) {
    if (!can_take(each.takes, world)) continue;
    tabs.push_back(each.tab);
    labels.emplace_back(each.label);
  }
  auto chosen = static_cast<int>(std::ranges::find(tabs, comparer.tab) - tabs.begin());
  if (segments(ui, labels, chosen, ui.px(93 * static_cast<float>(tabs.size()))))
    comparer.tab = tabs[chosen];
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
  choose_table(ui, comparer, shared.document.scene().world());
  ImGui::SameLine();
  save_csv_button(ui,
                  result != nullptr && !comparer.job().busy() && !comparer.cancelled()
                      ? &result->table
                      : nullptr,
                  "comparison.csv");
  ImGui::SameLine();
  if (shown.show_control != nullptr) {
    shown.show_control(ui, comparer, shared.document);
  } else if (pane_count() > 1 && ImGui::GetContentRegionAvail().x >= ui.px(190)) {
    // Where the button would be cut off, the menu offers the same.
    action_button(ui, "first-difference");
  } else {
    ImGui::NewLine();
  }
  if (comparer.cancelled() && button(ui, "Cancelled: run again")) return comparer.retry();
  if (result != nullptr && can_take(shown.takes, shared.document.scene().world()))
    return shown.show_table(ui, *this, shared.document, *result);
  if (!comparer.cancelled()) note(ui, comparer.error().empty() ? "Measuring…" : comparer.error());
}

}  // namespace pathscope
