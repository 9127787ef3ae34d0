#include <pathscope/fleet.hpp>

#include "analysis/motion/fleet_words.hpp"
#include "api/access.hpp"
#include "api/maps/fleet_input.hpp"

namespace pathscope {
namespace {

FleetPaths public_paths(const FleetPlan& plan) {
  FleetPaths paths(plan.size());
  for (std::size_t agent = 0; agent < plan.size(); ++agent) {
    for (const Cell cell : plan[agent]) paths[agent].push_back(position_of(cell));
  }
  return paths;
}

}  // namespace

FleetResult Access::fleet_result(const FleetRun& run) {
  const PlanCheck& check = run.check;
  FleetResult result;
  result.status = public_status(run.status());
  result.valid = run.succeeds();
  result.lower_bound = check.lower_bound;
  result.algorithm = choice_of(run.method()).id;
  result.guarantee = info_of(run.method()).guarantee;
  result.headline = fleet_headline(run);
  result.explanation = fleet_explanation(run);
  result.steps = run.steps;
  result.seconds = run.seconds;
  if (!run.end.found()) return result;

  result.paths = public_paths(run.plan);
  result.sum_of_costs = check.sum_of_costs;
  result.makespan = check.makespan;
  for (int agent = 0; agent < std::ssize(run.agents); ++agent)
    result.delays.push_back(check.delay(agent));
  for (const Conflict& conflict : check.conflicts)
    result.conflicts.push_back({conflict.agent, conflict.other, conflict.time,
                                position_of(conflict.cell), position_of(conflict.from),
                                conflict_in_words(run, run.plan, conflict)});
  for (const PathFault& fault : check.faults)
    result.faults.push_back(
        {fault_id(fault.kind), fault.agent, fault.time, fault_in_words(run, fault)});
  return result;
}

struct FleetSession::State {
  explicit State(const MapScene& scene) : runner(scene, FleetRunner::Record::Nothing) {}

  FleetRunner runner;
};

FleetSession::FleetSession(const Map& map, const std::vector<FleetAgent>& agents,
                           const Settings& settings)
    : state_(with_public_errors([&] {
        return std::make_unique<State>(with_fleet_settings(scene_of_fleet(map, agents), settings));
      })) {}

FleetSession Access::fleet_session(const MapScene& scene) {
  return FleetSession(std::make_unique<FleetSession::State>(scene));
}

FleetSession::FleetSession(std::unique_ptr<State> state) : state_(std::move(state)) {}
FleetSession::FleetSession(FleetSession&& other) noexcept = default;
FleetSession& FleetSession::operator=(FleetSession&& other) noexcept = default;
FleetSession::~FleetSession() = default;

bool FleetSession::step() {
  return state_->runner.step();
}

bool FleetSession::done() const {
  return state_->runner.done();
}

std::uint64_t FleetSession::steps() const {
  return state_->runner.run().steps;
}

std::vector<FleetAgent> FleetSession::agents() const {
  std::vector<FleetAgent> all;
  for (const AgentTask& agent : state_->runner.run().agents)
    all.push_back({position_of(agent.start), position_of(agent.goal)});
  return all;
}

FleetPaths FleetSession::paths() const {
  return public_paths(state_->runner.paths());
}

FleetResult FleetSession::finish() {
  state_->runner.step(~std::uint64_t{0});
  return Access::fleet_result(state_->runner.run());
}

FleetResult v1::solve_fleet(const Map& map, const std::vector<FleetAgent>& agents,
                            const Settings& settings) {
  return FleetSession(map, agents, settings).finish();
}

FleetResult v1::check_fleet(const Map& map, const std::vector<FleetAgent>& agents,
                            const FleetPaths& paths) {
  return with_public_errors([&] {
    MapScene scene = scene_of_fleet(map, agents);
    scene.fleet.method = FleetMethod::Given;
    scene.fleet.given = share(plan_of_paths(paths));
    return Access::fleet_session(scene).finish();
  });
}

}  // namespace pathscope
