#include "motion/fields/field_simulation.hpp"

#include <algorithm>

#include "motion/fields/field_stepper.hpp"

namespace pathscope {

FieldRun simulate_field(const MapScene& scene, const Router& router, Progress* progress) {
  check_endpoints(scene, scene.grid);
  FieldStepper stepper(scene, {centre(*scene.start), centre(*scene.goal)}, router);
  do {
    report(progress, 1.0 * stepper.steps() / stepper.run().step_limit);
  } while (stepper.step());
  FieldRun run = std::move(stepper).take_run();
  for (Journey& journey : run.journeys) {
    if (!scene.field.smooth_trail || journey.status != AgentStatus::Arrived) continue;
    journey.smoothed =
        shortcut(*run.obstacles, journey.path(),
                 scene.settings.agent.radius + std::clamp(journey.wall_clearance, 0.0, 0.3));
  }
  return run;
}

}  // namespace pathscope
