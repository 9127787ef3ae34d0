#include "views/search/exhibits/search_plots.hpp"

#include <fmt/format.h>

#include "analysis/comparison.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

// A staircase, as a cost holds until the next path is found.
Path best_costs_until(const std::vector<InterimSolution>& solutions, int step) {
  Path points;
  for (const InterimSolution& solution : solutions) {
    if (solution.step > static_cast<std::uint64_t>(step)) break;
    if (!points.empty()) points.emplace_back(solution.step, points.back().y);
    points.emplace_back(solution.step, solution.cost);
  }
  if (!points.empty()) points.emplace_back(step, points.back().y);
  return points;
}

}  // namespace

Plot open_size_plot(std::span<const Run* const> runs, int step, const Theme& theme) {
  const std::array colours = {theme.accent, theme.path, theme.good, theme.goal};
  Plot plot = {"Size of the open list", "Step"};
  int last = 0;
  for (const Run* run : runs) {
    Series series = {over_steps(run->open_sizes), colours.at(plot.series.size())};
    if (runs.size() > 1) series.label = pane_label(run->scene);
    for (Point& point : series.points)
      point.x *=
          run->open_sizes_until / std::max(1.0, static_cast<double>(run->open_sizes.size()) - 1);
    plot.series.push_back(std::move(series));
    last = std::max(last, run->open_sizes_until);
  }
  plot.cursor = std::min(step, last);
  return plot;
}

Plot best_cost_plot(const Replay& replay, const Theme& theme) {
  const Run& run = replay.run();
  const Path costs = best_costs_until(run.outcome.solutions, replay.step());
  if (costs.empty()) return {"No path yet"};
  Plot plot = {fmt::format("Best cost{}: {:.2f}", run.scene.world().frame ? ", in cells" : "",
                           costs.back().y),
               "Step",
               {{costs, theme.path}},
               replay.step(),
               false};
  if (const auto least = run.verdict.shortest) {
    plot.series.push_back({{{0, *least}, {replay.last_step(), *least}},
                           theme.good,
                           true,
                           0,
                           fmt::format("{} {:.2f}", run.verdict.best_name(), *least)});
    // An invisible point below the line of the least cost keeps that line off the x axis.
    plot.series.push_back({{{0, *least - (costs.front().y - *least) / 8}}, {}, false});
  }
  return plot;
}

Point estimate_dot(const HeuristicCheck& check, NodeId node) {
  return {to_real(check.truth[node]), check.h[node] / kUnitCost};
}

Plot estimate_plot(const HeuristicCheck& check, const Theme& theme) {
  constexpr std::size_t kFewDots = 300;
  const double top = to_real(check.highest_truth);
  Plot plot = {"h against the true cost",
               "True cost to the goal",
               {{{{0, 0}, {top, top}}, theme.muted, true, 0, "h = true cost"},
                {{}, theme.accent, false, 1.2F},
                {{}, theme.bad, false, 1.6F}}};
  for (const NodeId node : check.sample)
    plot.series[check.excess(node) > HeuristicCheck::kTolerance ? 2 : 1].points.push_back(
        estimate_dot(check, node));
  if (check.sample.size() <= kFewDots) plot.series[1].dot = plot.series[2].dot = 2.6F;
  if (!plot.series[1].points.empty()) plot.series[1].label = "A cell";
  if (!plot.series[2].points.empty()) plot.series[2].label = "h is too high";
  return plot;
}

Plot weight_plot(const Table& sweep, const Theme& theme) {
  Plot plot = {"Cost of the path, for each weight",
               "Nodes expanded",
               {{{}, theme.accent, true, 3.5F}},
               {},
               false};
  for (const Table::Row& row : sweep.rows) {
    if (!row.values[2]) continue;
    plot.series[0].points.emplace_back(*row.values[1], *row.values[2]);
    plot.series[0].point_labels.push_back(fmt::format("{}", *row.values[0]));
  }
  return plot;
}

Plot dominance_plot(const Table& table, const Theme& theme) {
  const std::array colours = {theme.muted, theme.path, theme.accent, theme.good};
  Plot plot = {.title = "Nodes that A* expands (mean)",
               .x_label = "Moves in the shortest solution",
               .is_logarithmic = true};
  for (std::size_t column = 0; column < colours.size(); ++column) {
    plot.series.push_back({{}, colours[column], true, 2.5F, table.columns[column].name});
    for (const Table::Row& row : table.rows)
      plot.series.back().points.emplace_back(*parse_real(row.name),
                                             std::log10(*row.values[column]));
  }
  return plot;
}

}  // namespace pathscope
