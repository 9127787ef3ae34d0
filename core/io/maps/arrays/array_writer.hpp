// A map as an array for the user's own program. Walls are 1 and free cells 0. With terrain, each
// cell has its cost and walls are infinite. Either form opens again as it was.
#pragma once

#include "io/contents.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class Language { Python, C, JavaScript };

// With the start and the goal, if the scene has them.
std::string to_array(const MapScene& scene, Language language);

Contents to_grid_csv(const MapScene& scene);

// A text map, or a Python array if the map has costs that a text map cannot hold.
std::string to_copied_text(const MapScene& scene);

}  // namespace pathscope
