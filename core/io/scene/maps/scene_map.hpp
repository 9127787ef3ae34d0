// A scene's cells as JSON: the members `map` and `costs`.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

void add_scene_map(Json& json, const Scene& scene);
void read_scene_map(const Json& json, Scene& scene);

}  // namespace pathscope
