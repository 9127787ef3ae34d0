#include <algorithm>

#include <fmt/format.h>

#include "analysis/motion/routing.hpp"
#include "api/access.hpp"
#include "api/maps/motion_input.hpp"
#include "motion/fields/field_stepper.hpp"

namespace pathscope {
namespace {

FieldAgent::Status public_agent_status(AgentStatus status) {
  using enum FieldAgent::Status;
  switch (status) {
    case AgentStatus::Moving: break;
    case AgentStatus::Arrived: return Arrived;
    case AgentStatus::LocalMinimum: return LocalMinimum;
    case AgentStatus::Oscillating: return Oscillating;
    case AgentStatus::GoalRepelled: return GoalRepelled;
    case AgentStatus::Limit: return Limit;
    case AgentStatus::Blocked: return Blocked;
  }
  return Moving;
}

ExtraAgent agent_of_scene(const MapScene& scene) {
  // check_endpoints() would advise a flag of the command line.
  if (!scene.start || !scene.goal) throw InputError("it needs a start and a goal");
  check_endpoints(scene, scene.grid);
  return {centre(*scene.start), centre(*scene.goal)};
}

// The window shows a trapped agent's forces at the minimum. A program gets those at the agent.
std::vector<Force> forces_on_agent(const FieldRun& run, int step, std::size_t agent) {
  const Journey& journey = run.journeys[agent];
  if (!journey.is_trapped_at(step)) return run.forces_at(step, agent);
  std::vector<Force> forces;
  run.field_at(step, agent).at(journey.frame(step).at, &forces);
  return forces;
}

}  // namespace

struct FieldSession::State {
  State(const MapScene& scene, const ExtraAgent& extra_agent)
      : stepper(scene, extra_agent, router_for(scene),
                guidance_for(scene, extra_agent, router_for(scene))) {}

  FieldStepper stepper;
};

FieldSession::FieldSession(const Map& map, const FieldSetup& setup, const Settings& settings)
    : state_(with_public_errors([&] {
        const MapScene scene = with_motion_settings(scene_from_setup(map, setup), settings);
        return std::make_unique<State>(
            scene, ExtraAgent{point_on_map(scene.grid, setup.start, "the start"),
                              point_on_map(scene.grid, setup.goal, "the goal")});
      })) {}

FieldSession Access::field_session(const MapScene& scene) {
  return FieldSession(std::make_unique<FieldSession::State>(scene, agent_of_scene(scene)));
}

FieldSession::FieldSession(std::unique_ptr<State> state) : state_(std::move(state)) {}
FieldSession::FieldSession(FieldSession&& other) noexcept = default;
FieldSession& FieldSession::operator=(FieldSession&& other) noexcept = default;
FieldSession::~FieldSession() = default;

bool FieldSession::step() {
  return state_->stepper.step();
}

bool FieldSession::done() const {
  return std::ranges::count(state_->stepper.run().journeys, AgentStatus::Moving,
                            &Journey::status) == 0;
}

int FieldSession::steps() const {
  return state_->stepper.steps();
}

int FieldSession::agent_count() const {
  return static_cast<int>(state_->stepper.run().journeys.size());
}

FieldAgent FieldSession::agent(int index) const {
  if (index < 0 || index >= agent_count())
    throw Error(fmt::format("there is no agent {}: the last is {}", index, agent_count() - 1));
  const FieldRun& run = state_->stepper.run();
  const Journey& journey = run.journeys[index];
  const Point at = journey.frame(steps()).at;
  FieldAgent agent = {{at.x, at.y}, public_agent_status(journey.status), {}};
  for (const Force& force : forces_on_agent(run, steps(), index))
    agent.forces.push_back({run.name_of(force), force.force.x, force.force.y});
  return agent;
}

std::vector<Circle> FieldSession::moving_obstacles() const {
  const FieldRun& run = state_->stepper.run();
  std::vector<Circle> circles;
  for (std::size_t index = 0; index < run.movers.size(); ++index) {
    const Point at = run.movers[index].back().at;
    circles.push_back({{at.x, at.y}, run.scene.field.movers[index].radius});
  }
  return circles;
}

}  // namespace pathscope
