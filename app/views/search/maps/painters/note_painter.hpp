// The fine detail of a search: what it looks at without changing anything.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// This step's scans, jumps and cut-off neighbours, and earlier steps' scans and jumps, fading.
void paint_notes(const PaintContext& context, const SearchPicture& picture);

// Marks the node and the edge of the highlighted line of pseudocode, when going line by line.
void paint_sub_step(const PaintContext& context, const SearchPicture& picture);

}  // namespace pathscope
