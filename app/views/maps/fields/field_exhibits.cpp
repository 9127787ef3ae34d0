// The table of forces and the plots of a run in a field, for the side panel and beside the map.
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "views/maps/fields/field_painters.hpp"
#include "views/maps/fields/field_tables.hpp"

namespace pathscope {
namespace {

// A tiny value is written as 0, or the sum at a minimum could read "-0.00". Repulsion grows without
// limit near a wall, so large values get an exponent.
std::string force_text(double value) {
  if (std::abs(value) >= 1e4)
    return boost::replace_first_copy(fmt::format("{:.1e}", value), "e+0", "e");
  return fmt::format("{:.{}f}", std::abs(value) < 0.005 ? 0 : value, std::abs(value) < 100 ? 2 : 0);
}

}  // namespace

ShortTable force_table(const FieldRun& run, int step, std::size_t agent, const Theme& theme) {
  ShortTable table = {
      run.journeys[agent].is_trapped_at(step) ? "Forces at the minimum" : "Forces on the agent",
      {"Force", "Distance", "Size", "x", "y"}};
  const auto add = [&](std::string name, double distance, Point force, Colour colour) {
    const Scale scale = run.scene.scale();
    const std::string away = scale.is_known() ? scale.measured(distance) : force_text(distance);
    table.rows.push_back(
        {{std::move(name), distance == 0 ? "" : away, force_text(glm::length(force)),
          force_text(force.x), force_text(force.y)},
         {},
         colour});
  };
  const std::vector<Force> forces = run.forces_at(step, agent);
  add("Sum", 0, sum_of(forces), theme.text);
  for (const Force& part : forces)
    add(run.name_of(part), part.distance, part.force, colour_of(theme, part));
  return table;
}

Plot field_plot(PlotKind kind, const FieldView& view, const Theme& theme) {
  const FieldRecord& record = *view.record();
  const bool is_distance = kind == PlotKind::Distance;
  Plot plot = {is_distance ? "Distance to the goal" : "Potential",
               "",
               {{over_steps((is_distance ? record.distances : record.potentials)[view.agent]),
                 theme.accent}},
               std::min(view.playback.step(), record.run.journeys[view.agent].steps())};
  if (const Scale scale = record.run.scene.scale(); is_distance && scale.is_known()) {
    plot.title += " (m)";
    for (Point& point : plot.series[0].points) point.y *= scale.side();
  }
  return plot;
}

std::vector<PlotKind> FieldView::plot_kinds(const Scene& /*scene*/) const {
  return {PlotKind::Distance, PlotKind::Potential};
}

std::vector<Exhibit> FieldView::exhibits(const Layers& layers, const Theme& theme) {
  std::vector<Exhibit> all;
  if (record() == nullptr) return all;
  if (layers.force_table == Shown::On) {
    ShortTable table = force_table(record()->run, playback.step(), agent, theme);
    // In large type there is room only for the distance and the size.
    table.headings.resize(3);
    for (ShortTable::Row& row : table.rows) row.cells.resize(3);
    all.emplace_back(std::move(table));
  }
  if (contains(plot_kinds(record()->run.scene), layers.plot)) {
    Plot plot = field_plot(layers.plot, *this, theme);
    plot.x_label = "Step";
    all.emplace_back(std::move(plot));
  }
  return all;
}

}  // namespace pathscope
