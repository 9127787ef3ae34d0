// The planning for a map's agents, or another program's plan for them, with the validator's check.
#pragma once

#include "analysis/motion/plan_check.hpp"
#include "events/outcome.hpp"
#include "motion/fleets/fleet_search.hpp"
#include "world/maps/grid_world.hpp"

namespace pathscope {

struct FleetRun {
  MapScene scene;
  Grid grid;  // with walls where shapes cover cells
  std::vector<AgentTask> agents;
  std::shared_ptr<const Floor> floor = {};  // null for a given plan

  FleetEnd end = {};
  std::uint64_t steps = 0;
  double seconds = 0;   // of the planning
  FleetPlan plan = {};  // its paths are empty unless one was found
  PlanCheck check = {};
  FleetLog log = {};

  FleetMethod method() const { return scene.fleet.method; }
  bool is_given() const { return method() == FleetMethod::Given; }
  bool succeeds() const { return end.found() && check.is_valid(); }
  // Whether the plan is valid, and was checked against real walls and goals.
  bool is_proved() const {
    return succeeds() &&
           (!is_given() || (scene.fleet.given->has_map && scene.fleet.given->has_goals));
  }
  Status status() const {
    return end.found() ? Status::Found : end.proves_no_plan() ? Status::NoPath : Status::Limit;
  }
};

// Why the planning for many agents cannot take the scene. Empty if it can.
std::string why_no_fleet(const MapScene& scene);

// A run that is being made.
class FleetRunner {
 public:
  enum class Record { Nothing, Steps };

  // Throws InputError if the scene is refused, or a start or a goal is not a free cell.
  FleetRunner(const MapScene& scene, Record record);

  // As FleetSearch::step(). When it ends, the plan is checked.
  bool step(std::uint64_t most = 1, Progress* progress = nullptr);
  bool done() const { return run_.end.kind != FleetEnd::Kind::Running; }
  FleetPlan paths() const { return done() ? run_.plan : search_->paths(); }
  const FleetRun& run() const { return run_; }
  FleetRun take_run() && { return std::move(run_); }

 private:
  void begin_search(Record record);
  void take_given_plan();

  FleetRun run_;
  std::unique_ptr<FleetSearch> search_;
};

FleetRun run_fleet(const MapScene& scene, FleetRunner::Record record = FleetRunner::Record::Nothing,
                   Progress* progress = nullptr);

}  // namespace pathscope
