#include "motion/fields/field_simulation.hpp"

#include "motion/fields/field_stepper.hpp"

namespace pathscope {
namespace {

FieldRun run_to_end(const MapScene& scene, const ExtraAgent& first, const Router& router,
                    const Guidance& guidance, Progress* progress) {
  FieldStepper stepper(scene, first, router, guidance);
  do {
    report(progress, 1.0 * stepper.steps() / stepper.run().step_limit);
  } while (stepper.step());
  return std::move(stepper).take_run();
}

// `own_run` receives the run on the agents' own routes, if that is made and stands.
Guidance choose_guidance(const MapScene& scene, const ExtraAgent& first, const Router& router,
                         Progress* progress, std::optional<FieldRun>& own_run) {
  const FieldScene& field = scene.field;
  const bool is_insisted_on = field.joint_plan == JointPlan::Always;
  if (field.escape != Escape::Guided || field.extra_agents.empty() ||
      field.joint_plan == JointPlan::Never || (!field.movers.empty() && !is_insisted_on))
    return {};
  if (!field.movers.empty())
    throw InputError("a joint plan needs a map without moving obstacles, and this one has some");

  Guidance guidance;
  if (!is_insisted_on) {
    own_run = run_to_end(scene, first, router, {}, progress);
    guidance.failed_alone = std::ranges::count_if(own_run->journeys, [](const Journey& journey) {
      return journey.status != AgentStatus::Arrived || journey.collisions > 0;
    });
    if (guidance.failed_alone == 0) return guidance;
  }
  std::vector<ExtraAgent> agents = field.extra_agents;
  agents.insert(agents.begin(), first);
  auto timetable = make_timetable(scene, Obstacles(scene.grid, scene.shapes), agents, progress);
  guidance.lacks_plan = !timetable;
  if (timetable) {
    guidance.timetable = std::make_shared<const Timetable>(std::move(*timetable));
    own_run.reset();
  }
  return guidance;
}

}  // namespace

Guidance guidance_for(const MapScene& scene, const ExtraAgent& first, const Router& router) {
  std::optional<FieldRun> own_run;
  return choose_guidance(scene, first, router, nullptr, own_run);
}

FieldRun simulate_field(const MapScene& scene, const Router& router, Progress* progress) {
  check_endpoints(scene, scene.grid);
  const ExtraAgent first = {centre(*scene.start), centre(*scene.goal)};
  std::optional<FieldRun> own_run;
  const Guidance guidance = choose_guidance(scene, first, router, progress, own_run);
  FieldRun run =
      own_run ? std::move(*own_run) : run_to_end(scene, first, router, guidance, progress);
  run.guidance = guidance;
  for (Journey& journey : run.journeys) {
    if (!scene.field.smooth_trail || journey.status != AgentStatus::Arrived) continue;
    journey.smoothed =
        shortcut(*run.obstacles, journey.path(),
                 scene.settings.agent.radius + std::clamp(journey.wall_clearance, 0.0, 0.3));
  }
  return run;
}

}  // namespace pathscope
