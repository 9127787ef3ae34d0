// Paints the panes of the present view, for the window and for figures alike.
#pragma once

#include "views/pane_layout.hpp"

namespace pathscope {

// The height of the title above each of several panes of this width. The longest title sets it.
float pane_title_height(Canvas& canvas, const Scene& scene, float width, float scale);

// Paints through the workbench's camera. `on_top` is called to paint over each flat pane.
Legend paint_panes(Canvas& canvas, Workbench& workbench, const Theme& theme,
                   const PaneLayout& layout, float scale,
                   const std::function<void(const PaintContext&)>& on_top = {});

}  // namespace pathscope
