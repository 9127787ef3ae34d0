#pragma once

#include <functional>

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

// A planned way between two points, or nothing.
using Router = std::function<Path(Point from, Point to)>;

// The scene and its seed fix the run. Only guided agents ask the router. Throws InputError for an
// endpoint within an obstacle, or too near one for the agent's radius.
FieldRun simulate_field(const MapScene& scene, const Router& router, Progress* progress = nullptr);

}  // namespace pathscope
