#pragma once

#include "analysis/runs/replay.hpp"
#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// What to draw for a place in a run. It refers to the replay.
SearchPicture picture_of(const Replay& replay);

}  // namespace pathscope
