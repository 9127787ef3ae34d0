// The table of forces and the plots of a run in a field, for the side panel and beside the map.
#pragma once

#include "views/maps/fields/field_view.hpp"

namespace pathscope {

// The distance, size, x and y of each force on the agent. The first row is their sum.
ShortTable force_table(const FieldRun& run, int step, std::size_t agent, const Theme& theme);

// `kind` is Distance or Potential.
Plot field_plot(PlotKind kind, const FieldView& view, const Theme& theme);

}  // namespace pathscope
