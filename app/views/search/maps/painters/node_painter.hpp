// What zooming in reveals inside the cells.
#pragma once

#include "views/search/maps/painters/crossed_cells.hpp"
#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// The zoom from which arrows to the parents are drawn, in pixels per cell.
constexpr float kArrowsFrom = 24;

// Frames on open nodes, and arrows to the parents.
void paint_node_marks(const PaintContext& context, const Grid& grid, const SearchPicture& picture,
                      const CrossedCells& crossed);

// The nodes that are not cells, as dots joined to their parents.
void paint_free_nodes(const PaintContext& context, const SearchPicture& picture);

// A precomputed table's eight entries (JPS+), in the cells that the search has not reached.
void paint_prepared_steps(const PaintContext& context, const Grid& grid,
                          const SearchPicture& picture);

// f, g and h, or those of them that the algorithm uses.
void paint_node_numbers(const PaintContext& context, const Grid& grid, const SearchPicture& picture,
                        const CrossedCells& crossed);

}  // namespace pathscope
