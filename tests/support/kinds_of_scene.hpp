#pragma once

#include "world/scene.hpp"

namespace pathscope {

// A small scene for each world, and for each thing in it that a method may be unable to take. Each
// has a path, and a title that says what it holds.
std::vector<Scene> kinds_of_scene();

}  // namespace pathscope
