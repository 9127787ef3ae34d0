#pragma once

#include <functional>

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

// Plans a path between two points. The path is empty if there is none.
using Router = std::function<Path(Point from, Point to)>;

// The same scene and seed always give the same run. Only guided agents use the router. Throws
// InputError for an endpoint within an obstacle, or too near one for the agent's radius.
FieldRun simulate_field(const MapScene& scene, const Router& router, Progress* progress = nullptr);

}  // namespace pathscope
