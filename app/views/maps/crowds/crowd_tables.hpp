// The tables and plots of a crowd: for the side panel, beside the map, and as a file.
#pragma once

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"
#include "views/maps/crowds/crowd_view.hpp"

namespace pathscope {

// The size, x and y of each force on the chosen agent. view.chosen() must not be null.
ShortTable push_table(const CrowdView& view);

// `kind` is Out or Flow.
Plot exit_plot(PlotKind kind, const CrowdState& state, const Theme& theme);

// `sweep` is a result of sweep_desired_speed().
Plot speed_plot(const Table& sweep, const CrowdScene& crowd, const Theme& theme);

// Five rows a second for each agent. Throws InputError.
Contents crowd_csv(const ViewState& view_state, Progress* progress);

// The step at which a figure of a crowd stops, unless the user gives one.
int usual_crowd_step(const Scene& scene, bool is_animation);

}  // namespace pathscope
