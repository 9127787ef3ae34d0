// Under the map: the panes' plans in a table, for this query or many, and the sweep of weights.
#include <fmt/format.h>

#include "analysis/puzzles/dominance.hpp"
#include "base/text.hpp"
#include "catalog/maps/partitions.hpp"
#include "document/document.hpp"
#include "views/search/exhibits/search_plots.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/results_table.hpp"

namespace pathscope {
namespace {

void weight_picker(const Ui& ui, SearchView& view, Document& document, const Table& table) {
  const Plot plot = weight_plot(table, ui.theme);
  const PlotFrame frame = plot_widget(ui, plot, ImGui::GetContentRegionAvail().y / ui.scale - 1);
  const Series& dots = plot.series[0];
  for (std::size_t index = 0; index < dots.points.size() && ImGui::IsItemClicked(); ++index) {
    if (glm::distance(frame.to_screen(dots.points[index]), ui.input.mouse) > ui.px(8)) continue;
    document.edit([&](Scene& scene) {
      scene.plan_of(view.active).weight = *parse_real(dots.point_labels[index]);
    });
  }
  tooltip(ui, "Click a dot to take its weight.");
}

void sample_slider(const Ui& ui, Comparer& comparer, const std::vector<Query>& queries) {
  const double most = queries.empty() ? 10'000 : static_cast<double>(queries.size());
  double size = std::min<double>(most, comparer.sample_among(queries));
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (slider(ui, "Sample size", size, 1, most,
             queries.empty() ? "%.0f random queries" : "%.0f queries",
             ImGuiSliderFlags_Logarithmic))
    comparer.sample_size = static_cast<int>(std::clamp(size, 1.0, most));
  tooltip(ui, "The table has means over this many queries. Ctrl+click to type a number.");
}

void seeds_slider(const Ui& ui, Comparer& comparer) {
  constexpr double kMostSeeds = 1000;
  double seeds = comparer.seeds;
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (slider(ui, "Seeds", seeds, 1, kMostSeeds, "%.0f seeds", ImGuiSliderFlags_Logarithmic))
    comparer.seeds = static_cast<int>(std::clamp(seeds, 1.0, kMostSeeds));
  tooltip(ui, "Each planner runs once with each seed. Ctrl+click to type a number.");
}

void seed_table(const Ui& ui, SearchView& view, Document& document, const Table& table) {
  const auto row = results_table(ui, table, "Click to run it.");
  if (!row) return;
  const std::vector<SearchSettings> plans = sampling_plans(document.scene());
  if (*row >= plans.size()) return;
  for (std::size_t pane = 0; pane <= document.scene().compared_settings.size(); ++pane) {
    if (document.scene().plan_of(pane) == plans[*row]) return view.activate_pane(pane);
  }
  document.edit([&](Scene& scene) { scene.plan_of(view.active) = plans[*row]; });
}

void plan_table(const Ui& ui, SearchView& view, Document& document, const Comparison& comparison,
                bool many) {
  const auto row = results_table(
      ui, comparison.table,
      many ? "Click to open its worst query." : "Click to make it the active pane.", view.active);
  if (!row) return;
  view.active = *row;
  if (!many || !comparison.worst[*row]) return;
  document.edit([&](Scene& scene) {
    scene.start = comparison.worst[*row]->start;
    scene.goal = comparison.worst[*row]->goal;
  });
}

}  // namespace

void compare_panel(const Ui& ui, SearchView& view, Document& document) {
  using Tab = Comparer::Tab;
  Comparer& comparer = view.comparer;
  const Comparison* result = comparer.result();
  const Tab shown = comparer.tab;
  const std::vector<Tab> tabs = Comparer::tabs_in(document.scene().world());
  std::vector<std::string> labels(tabs.size());
  std::ranges::transform(tabs, labels.begin(), [](Tab each) {
    return std::array{"This query", "Many queries", "Weight sweep",
                      "Partitions", "By depth",     "Many seeds"}[static_cast<int>(each)];
  });
  auto tab = static_cast<int>(std::ranges::find(tabs, shown) - tabs.begin());
  if (segments(ui, labels, tab, ui.px(93 * static_cast<float>(tabs.size()))))
    comparer.tab = tabs[tab];
  ImGui::SameLine();
  save_csv_button(ui,
                  result != nullptr && !comparer.job().busy() && !comparer.cancelled()
                      ? &result->table
                      : nullptr,
                  "comparison.csv");
  ImGui::SameLine();
  if (shown == Tab::ManyQueries) {
    sample_slider(ui, comparer, document.queries());
  } else if (shown == Tab::ManySeeds) {
    seeds_slider(ui, comparer);
  } else if (shown == Tab::Dominance) {
    note(ui, fmt::format("A*'s expansions and effective branching factor b*, as means over {} "
                         "boards of each depth",
                         kBoardsForEachDepth));
  } else if (view.pane_count() > 1 && ImGui::GetContentRegionAvail().x >= ui.px(190)) {
    // Where the button would be cut off, the menu offers the same.
    action_button(ui, "first-difference");
  } else {
    ImGui::NewLine();
  }
  if (comparer.cancelled() && button(ui, "Cancelled: run again")) comparer.retry();
  if (result == nullptr) {
    if (!comparer.cancelled()) note(ui, comparer.error().empty() ? "Measuring…" : comparer.error());
  } else if (shown == Tab::Dominance) {
    results_table(ui, result->table,
                  "The shortest solution of each of these boards has that many moves.", {}, 44);
  } else if (shown == Tab::ManySeeds) {
    seed_table(ui, view, document, result->table);
  } else if (shown == Tab::Partitions) {
    const auto row = results_table(ui, result->table, "Click to run it.");
    if (row && document.scene().is_map())
      document.edit([&](Scene& scene) {
        SearchSettings& plan = scene.plan_of(view.active);
        std::tie(plan.algorithm, plan.partition) = *row < partitions().size()
                                                       ? std::pair("astar", partitions()[*row].id)
                                                       : std::pair("hpa", "grid");
      });
  } else if (shown != Tab::WeightSweep) {
    plan_table(ui, view, document, *result, shown == Tab::ManyQueries);
  } else if (const std::string unused = why_unused(document.scene().plan_of(view.active), "weight");
             !unused.empty()) {
    note(ui, unused);
  } else {
    weight_picker(ui, view, document, result->table);
  }
}

}  // namespace pathscope
