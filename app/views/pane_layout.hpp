// Where the panes of the present view go, and what stands beside them, in the window and in
// figures.
#pragma once

#include "views/pane_painter.hpp"

namespace pathscope {

struct PaneLayout {
  Box room;                // of all the panes, with their titles and gutters
  std::vector<Box> panes;  // where the maps go
  float title = 0;         // the height of each one's
  std::optional<Box> exhibits = {};
  double zoom = 0;  // at which the map fits
};

// The arrangement that makes the maps largest. `exhibits` is their least size, or zero. The view
// keeps the room that it takes for itself, so the layout that is painted must be the last one made.
PaneLayout lay_out_panes(Canvas& canvas, Workbench& workbench, const Box& box, Vec exhibits,
                         float scale);

// At the left of each pane and above it, for the numbers of rows and columns.
Vec pane_gutter(Workbench& workbench, float scale);

// The part of a pane that a fitted world may take.
Box fitting_room(const Box& pane, Workbench& workbench, float scale);

}  // namespace pathscope
