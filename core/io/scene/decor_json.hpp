// A scene's named terrains, remarks and underlay.
#pragma once

#include "io/json/json.hpp"
#include "world/maps/decor.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// Adds the keys that are needed to the scene's object.
void add_decor(Json& json, const Decor& decor);
Decor decor_from_json(const Json& json);

// As large as it fits on the map. A large picture is reduced.
Underlay underlay_for(const Picture& picture, const Bounds& map);

}  // namespace pathscope
