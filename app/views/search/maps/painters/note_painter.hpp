// The fine detail of a search: what it looks at without changing anything.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// Those of this step, and of the steps before it, fading.
void paint_notes(const PaintContext& context, const SearchPicture& picture);

// What the lit line of pseudocode is about, when going line by line.
void paint_sub_step(const PaintContext& context, const SearchPicture& picture);

}  // namespace pathscope
