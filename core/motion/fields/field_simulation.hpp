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

// Whether the agents follow a joint plan, for a FieldStepper. It may take a whole run to find out.
Guidance guidance_for(const MapScene& scene, const ExtraAgent& first, const Router& router);

}  // namespace pathscope
