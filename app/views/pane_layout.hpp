// Where the panes of the present view go, and what stands beside them, in the window and in
// figures.
#pragma once

#include "views/workbench.hpp"

namespace pathscope {

struct PaneLayout {
  Box room;                // holds all the panes, with their titles and gutters
  std::vector<Box> panes;  // where the maps go
  float title = 0;         // the height of each pane's title
  std::optional<Box> exhibits = {};
  std::optional<Box> spare = {};  // the quarter that three panes leave free
  double zoom = 0;                // at which the map fits
};

// The arrangement that makes the maps largest. `exhibits` is the exhibits' least size, or zero. The
// view remembers the room that share_room() took, so only the latest layout may be painted.
PaneLayout lay_out_panes(Canvas& canvas, Workbench& workbench, const Box& box, Vec exhibits,
                         float scale);

// The room for row numbers at the left of each pane (x), and for column numbers above it (y).
Vec pane_gutter(Workbench& workbench, float scale);

// The part of a pane that a fitted world may take.
Box fitting_room(const Box& pane, Workbench& workbench, float scale);

}  // namespace pathscope
