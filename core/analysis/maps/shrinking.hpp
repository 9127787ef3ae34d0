// Makes a map smaller while it still shows a fault.
#pragma once

#include <functional>

#include "world/scene.hpp"

namespace pathscope {

// Removes rows, columns, walls and terrain, one at a time, as long as `still_shows` stays true.
MapScene shrunk(MapScene scene, const std::function<bool(const MapScene&)>& still_shows);

}  // namespace pathscope
