// Lines of sight: a search's checks, its assumed parents, smoothing, and the ruler.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// The latest checks, the older ones fading, and the cells of the one on show.
void paint_checks(const PaintContext& context, const GridGraph& graph,
                  const SearchPicture& picture);

// Marks a check's two candidate parents with their g, and repaired parents. It covers the paths.
void paint_parent_choice(const PaintContext& context, const SearchPicture& picture);

// `settings` must be a result of effective(), and `grid` the map as the pane's search sees it.
void paint_ruler(const PaintContext& context, const Grid& grid, const PaneSettings& settings,
                 Scale scale, Cell from, Cell to);

}  // namespace pathscope
