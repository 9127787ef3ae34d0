// The tables and plots of a run in a field: for the side panel, beside the map, and as a file.
#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"
#include "views/maps/fields/field_view.hpp"

namespace pathscope {

// The distance, size, x and y of each force on the agent. The first row is their sum.
ShortTable force_table(const FieldRun& run, int step, std::size_t agent, const Theme& theme);

// `kind` is Distance or Potential.
Plot field_plot(PlotKind kind, const FieldView& view, const Theme& theme);

// A row for each step of each agent. Throws InputError.
Contents field_csv(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
