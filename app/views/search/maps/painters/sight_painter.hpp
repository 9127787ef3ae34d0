// Lines of sight: a search's checks, its assumed parents, smoothing, and the ruler.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// The latest checks, the older ones fading, and the cells of the one on show.
void paint_checks(const PaintContext& context, const GridGraph& graph,
                  const SearchPicture& picture);

// Over the paths: the candidates of a check with their costs, and a repair.
void paint_parent_choice(const PaintContext& context, const SearchPicture& picture);

// For the agent of a plan as it takes effect, on the map as its search sees it.
void paint_ruler(const PaintContext& context, const Grid& grid, const PaneSettings& settings,
                 Scale scale, Cell from, Cell to);

}  // namespace pathscope
