// Making a map smaller while it still shows something.
#pragma once

#include <functional>

#include "world/scene.hpp"

namespace pathscope {

// Removes rows, columns, walls and terrain for as long as `still_shows`. It asks as seldom as it
// can.
MapScene shrunk(MapScene scene, const std::function<bool(const MapScene&)>& still_shows);

}  // namespace pathscope
