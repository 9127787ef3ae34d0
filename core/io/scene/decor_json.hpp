// A scene's named terrains, remarks and underlay.
#pragma once

#include "io/json/json.hpp"
#include "world/maps/decor.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// Adds the decor to the scene's object. Empty parts are left out.
void add_decor(Json& json, const Decor& decor);
Decor decor_from_json(const Json& json);

// An underlay that is as large as fits on the map. A picture with many pixels is scaled down.
Underlay underlay_for(const Picture& picture, const Bounds& map);

}  // namespace pathscope
