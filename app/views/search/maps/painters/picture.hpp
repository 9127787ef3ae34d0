#pragma once

#include "analysis/runs/replay.hpp"
#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// What to draw at the replay's present step. `replay` must outlive the picture.
SearchPicture picture_of(const Replay& replay);

}  // namespace pathscope
