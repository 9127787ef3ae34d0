// The table of forces and the plots of a crowd, for the side panel and beside the map.
#pragma once

#include "views/maps/crowds/crowd_view.hpp"

namespace pathscope {

// The size, x and y of each force on the chosen agent. view.chosen() must not be null.
ShortTable push_table(const CrowdView& view);

// `kind` is Out or Flow.
Plot exit_plot(PlotKind kind, const CrowdState& state, const Theme& theme);

// `sweep` is a result of sweep_desired_speed().
Plot speed_plot(const Table& sweep, const CrowdScene& crowd, const Theme& theme);

}  // namespace pathscope
