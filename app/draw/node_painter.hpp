// What zooming in reveals inside the cells.
#pragma once

#include "draw/search_painter.hpp"

namespace pathscope {

// Frames on open nodes, and arrows to the parents.
void paint_node_marks(const Easel& easel, const Grid& grid, const SearchPicture& picture);

// The nodes that are not cells, as dots joined to their parents.
void paint_free_nodes(const Easel& easel, const SearchPicture& picture);

// f, g and h, or those of them that the algorithm uses.
void paint_node_numbers(const Easel& easel, const Grid& grid, const SearchPicture& picture);

}  // namespace pathscope
