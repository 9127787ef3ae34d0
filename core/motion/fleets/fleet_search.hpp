// Planning for many agents, one step at a time. In each time step an agent moves to a neighbour or
// waits. No two may be in one place, nor swap places. An agent stays at its goal.
#pragma once

#include <memory>

#include "base/progress.hpp"
#include "base/stopwatch.hpp"
#include "motion/fleets/fleet_log.hpp"

namespace pathscope {

struct FleetProblem {
  std::shared_ptr<const Floor> floor;
  std::vector<Place> starts;
  std::vector<Place> goals;
  FleetScene settings = {};
  int seed = 1;

  int agents() const { return static_cast<int>(starts.size()); }
};

// How the planning ended.
struct FleetEnd {
  enum class Kind {
    Running,
    Found,
    // These four prove that there is no plan.
    SharedStart,
    SharedGoal,
    CutOff,
    Exhausted,
    // These prove nothing.
    OrderFails,
    OutOfTime,
    OutOfMemory,
    TooLong
  };

  Kind kind = Kind::Running;
  int agent = -1;  // whom it is about, if anyone
  int other = -1;

  bool found() const { return kind == Kind::Found; }
  bool proves_no_plan() const { return kind >= Kind::SharedStart && kind <= Kind::Exhausted; }
};

class FleetSearch {
 public:
  explicit FleetSearch(FleetProblem problem) : problem_(std::move(problem)) {}
  FleetSearch(const FleetSearch&) = delete;
  virtual ~FleetSearch() = default;

  // Call it before the first step. The log must outlive the search.
  void record_in(FleetLog& log) { log_ = &log; }
  // Takes up to `most` steps. False once the planning has ended. Only the time within this call
  // counts toward the limit. Throws Cancelled.
  bool step(std::uint64_t most = 1, Progress* progress = nullptr);
  void finish(Progress* progress = nullptr) { step(~std::uint64_t{0}, progress); }

  const FleetProblem& problem() const { return problem_; }
  const FleetEnd& end() const { return end_; }
  std::uint64_t steps() const { return steps_; }
  double seconds() const { return seconds_; }
  // The paths that it is working on. Once it has found a plan, they are that plan.
  FleetPlan paths() const;

  // These are for the parts of a planner.
  const Floor& floor() const { return *problem_.floor; }
  GoalDistances& distances(int agent) { return distances_[agent]; }
  FleetLog* log() const { return log_; }
  // Counts work, in units of about one expansion, and memory that is kept. At a limit these end the
  // planning, by an exception that step() catches.
  void spend(std::size_t work) {
    work_ += work;
    if (work_ > 1024) check_time();
  }
  void take_memory(std::size_t bytes);
  [[noreturn]] static void stop(FleetEnd end);

 private:
  // Called once, when all agents are known to be able to reach their goals.
  virtual void begin() = 0;
  // One step. Returns false, without taking a step, if routes() is the plan.
  virtual bool advance() = 0;
  // It may have fewer routes than there are agents.
  virtual std::vector<Route> routes() const = 0;

  void prepare();
  void check_time();
  void count_step();

  FleetProblem problem_;
  std::vector<GoalDistances> distances_;
  FleetLog* log_ = nullptr;
  FleetEnd end_;
  std::uint64_t steps_ = 0;
  bool has_begun_ = false;

  Progress* progress_ = nullptr;
  Stopwatch stopwatch_;
  double seconds_ = 0;
  std::size_t work_ = 0;
  std::size_t bytes_ = 0;
};

struct FleetMethodInfo {
  const char* summary;
  const char* guarantee;
  std::vector<std::string> pseudocode;
  std::unique_ptr<FleetSearch> (*make)(FleetProblem problem);
};

FleetMethodInfo independent_info();
FleetMethodInfo prioritized_info();
FleetMethodInfo cbs_info();
FleetMethodInfo lacam_info();

// For FleetMethod::Given, `make` is null.
const FleetMethodInfo& info_of(FleetMethod method);

template <class Planner>
std::unique_ptr<FleetSearch> make_fleet_search(FleetProblem problem) {
  return std::make_unique<Planner>(std::move(problem));
}

// The bytes that the planning may take.
std::size_t memory_limit_of(const FleetScene& settings);

}  // namespace pathscope
