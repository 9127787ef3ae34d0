#include "analysis/motion/fleet_run.hpp"

#include "base/text.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

void check_agents_ends(const Grid& grid, std::span<const AgentTask> agents) {
  if (agents.empty())
    throw InputError("there are no agents (command line: place some with --agents N)");
  if (agents.size() > kMostFleetAgents) throw InputError("there may be 10,000 agents at the most");
  for (std::size_t agent = 0; agent < agents.size(); ++agent) {
    for (const auto& [name, cell] :
         {std::pair{"start", agents[agent].start}, {"goal", agents[agent].goal}}) {
      if (!grid.is_free(cell))
        throw input_error("the {} of agent {}, {}, is {}", name, agent + 1, to_text(cell),
                          grid.contains(cell) ? "in a wall" : "outside the map");
    }
  }
}

}  // namespace

std::string why_no_fleet(const MapScene& scene) {
  using namespace feature;
  constexpr const char* kWho = "Planning for many agents";
  constexpr Takes kTakes = {
      kMap, kTakesSquareMoves.refuses | kMixedTerrain | kLargeUnit | kUnitCosts | kTurnCosts};
  const Features held = scene.features(kAnyWorld | kTakes.refuses) | scene.settings.features();
  if (std::string reason = why_refused(kWho, kTakes, held); !reason.empty()) return reason;
  const AgentModel& agent = scene.settings.agent;
  if (agent.radius > 0.5)
    return fmt::format(
        "{} needs agents that fit in one cell, and these have a radius of {}. Under Fields, guided "
        "agents of any radius can follow a joint plan (command line: simulate --escape guided)",
        kWho, scene.scale().chosen(agent.radius));
  if (agent.inflation > 0)
    return fmt::format("{} needs all free cells to cost the same, and here they are inflated",
                       kWho);
  return "";
}

FleetRunner::FleetRunner(const MapScene& scene, Record record)
    : run_{scene, fleet_grid(scene), agents_of(scene)} {
  if (const std::string reason = why_no_fleet(scene); !reason.empty()) throw InputError(reason);
  run_.is_given() ? take_given_plan() : begin_search(record);
}

void FleetRunner::begin_search(Record record) {
  check_agents_ends(run_.grid, run_.agents);
  const std::size_t places = run_.grid.cell_count() - run_.grid.count(kWall);
  if (places * Floor::kBytesPerPlace > memory_limit_of(run_.scene.fleet))
    throw input_error("a map of {} is beyond the memory limit for many agents",
                      counted(places, "free cell"));
  run_.floor = std::make_shared<const Floor>(run_.grid);
  FleetProblem problem = {run_.floor, {}, {}, run_.scene.fleet, run_.scene.seed};
  for (const AgentTask& agent : run_.agents) {
    problem.starts.push_back(run_.floor->place(agent.start));
    problem.goals.push_back(run_.floor->place(agent.goal));
  }
  search_ = info_of(run_.method()).make(std::move(problem));
  if (record == Record::Steps) search_->record_in(run_.log);
}

void FleetRunner::take_given_plan() {
  if (!run_.scene.fleet.given) throw InputError("no plan has been opened");
  run_.plan = run_.scene.fleet.given->paths;
  if (run_.plan.size() > run_.agents.size())
    throw input_error("the plan has {}, and the map only {}", counted(run_.plan.size(), "agent"),
                      with_commas(run_.agents.size()));
  run_.plan.resize(run_.agents.size());
  run_.end = {FleetEnd::Kind::Found};
  run_.check = check_plan(run_.grid, run_.agents, run_.plan);
}

bool FleetRunner::step(std::uint64_t most, Progress* progress) {
  if (done()) return false;
  const bool goes_on = search_->step(most, progress);
  run_.steps = search_->steps();
  run_.seconds = search_->seconds();
  if (goes_on) return true;
  run_.plan = search_->end().found() ? search_->paths() : FleetPlan(run_.agents.size());
  run_.end = search_->end();
  search_.reset();
  run_.check = check_plan(run_.grid, run_.agents, run_.plan, progress);
  return false;
}

FleetRun run_fleet(const MapScene& scene, FleetRunner::Record record, Progress* progress) {
  FleetRunner runner(scene, record);
  runner.step(~std::uint64_t{0}, progress);
  return std::move(runner).take_run();
}

}  // namespace pathscope
