// Making a map smaller while it still shows something.
#pragma once

#include <functional>

#include "world/scene.hpp"

namespace pathscope {

// Without one column (`across` is (1, 0)) or one row (0, 1). Nothing if an endpoint is in it.
std::optional<Scene> without_line(const Scene& scene, Cell across, int line);

// Removes rows, columns, walls and terrain for as long as `still_shows`. It asks as seldom as it
// can.
Scene shrunk(Scene scene, const std::function<bool(const Scene&)>& still_shows);

}  // namespace pathscope
