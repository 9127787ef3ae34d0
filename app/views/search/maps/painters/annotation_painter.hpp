// Paints corridors, funnels, and a walking agent's planned path and its walk so far.
#pragma once

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

void paint_annotations(const PaintContext& context, const SearchPicture& picture);

}  // namespace pathscope
