// Corridors, funnels, plans and the walk so far.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

void paint_annotations(const PaintContext& context, const SearchPicture& picture);

}  // namespace pathscope
