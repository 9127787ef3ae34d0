// The table of forces and the plots of a crowd, for the side panel and beside the map.
#include <fmt/format.h>

#include "views/maps/crowds/crowd_painter.hpp"
#include "views/maps/crowds/crowd_tables.hpp"

namespace pathscope {

ShortTable push_table(const CrowdView& view) {
  const Agent& agent = *view.chosen();
  const bool is_person = view.timeline()->world().is_people(agent.group);
  ShortTable table = {
      fmt::format("Agent {}: {:.2f} m/s, {}", agent.id + 1, glm::length(agent.velocity),
                  counted(view.breakdown().neighbours.size(), "neighbour")),
      {"Force", is_person ? "N" : "m/s²", "x", "y"}};
  const auto number = [&](double value) {
    return fmt::format("{:.{}f}", value, is_person ? 0 : 2);
  };
  for (const auto& [name, force] : view.breakdown().pushes)
    table.rows.push_back({{name, number(glm::length(force)), number(force.x), number(force.y)},
                          {},
                          push_colour(name)});
  return table;
}

Plot exit_plot(PlotKind kind, const CrowdState& state, const Theme& theme) {
  constexpr double kWindow = 5;
  const auto out_by = [&](double time) {
    return static_cast<double>(std::ranges::upper_bound(state.exit_times, time + 1e-4) -
                               state.exit_times.begin());
  };
  const bool is_flow = kind == PlotKind::Flow;
  Plot plot = {is_flow ? "People out per second (5 s average)" : "People out",
               "Time (s)",
               {{{}, is_flow ? theme.path : theme.accent}}};
  plot.is_count = !is_flow;
  for (int sample = 0; sample <= 120; ++sample) {
    const double time = state.seconds() * sample / 120;
    plot.series[0].points.emplace_back(
        time, is_flow ? (out_by(time) - out_by(time - kWindow)) / kWindow : out_by(time));
  }
  return plot;
}

Plot speed_plot(const Table& sweep, const CrowdScene& crowd, const Theme& theme) {
  Plot plot = {"Time until 80% are out (s)", "Desired speed (m/s)", {{{}, theme.goal, true, 3}}};
  std::vector<std::string> missing;
  for (const Table::Row& row : sweep.rows) {
    if (row.values[1]) {
      plot.series[0].points.emplace_back(*row.values[0], *row.values[1]);
    } else {
      missing.push_back(fmt::format("{}", *row.values[0]));
    }
  }
  if (!missing.empty())
    plot.series.push_back(
        {{}, theme.muted, false, 0, fmt::format("Not reached at {} m/s", join(missing, ", "))});
  if (crowd.desired_speed <= *sweep.rows.back().values[0]) plot.cursor = crowd.desired_speed;
  return plot;
}

std::vector<PlotKind> CrowdView::plot_kinds(const Scene& scene) const {
  if (scene.map().crowd.exits.empty()) return {};
  // Only people have a desired speed.
  if (std::ranges::count(scene.map().crowd.groups, Group::Kind::People, &Group::kind) == 0)
    return {PlotKind::Out, PlotKind::Flow};
  return {PlotKind::Out, PlotKind::Flow, PlotKind::SpeedSweep};
}

std::vector<Exhibit> CrowdView::exhibits(const Layers& layers, const Theme& theme) {
  std::vector<Exhibit> all;
  if (!timeline_) return all;
  if (layers.force_table == Shown::On && chosen() != nullptr) all.emplace_back(push_table(*this));
  const MapScene& scene = timeline_->world().scene;
  if (!contains(plot_kinds(scene), layers.plot)) return all;
  if (layers.plot != PlotKind::SpeedSweep) {
    all.emplace_back(exit_plot(layers.plot, timeline_->state(), theme));
  } else if (experiment_result) {
    all.emplace_back(speed_plot(*experiment_result, scene.crowd, theme));
  } else {
    all.emplace_back(waiting_plot(experiment));
  }
  return all;
}

}  // namespace pathscope
