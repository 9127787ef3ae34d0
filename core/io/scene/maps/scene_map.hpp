// A scene's map as JSON: its cells, and all that stands on them.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

void add_scene_map(Json& json, const Scene& scene);
Scene read_scene_map(const Json& json);

}  // namespace pathscope
