#pragma once

// A random tree or a roadmap, and what the present step does to it.

#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

void paint_sampling(const PaintContext& context, const SearchPicture& picture);

}  // namespace pathscope
