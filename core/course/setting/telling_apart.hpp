// Whether an exercise shows which algorithm a student has followed.
#pragma once

#include "world/scene.hpp"

namespace pathscope {

// Whether a student could get a right order by following the wrong algorithm: greedy search for A*,
// breadth-first search for Dijkstra's, or the reverse. False for the last two if all costs are
// equal, as they are then the same algorithm, and no other exercise would do better.
bool passes_wrong_algorithm(const Scene& scene);

}  // namespace pathscope
