#include "api/stepped_search.hpp"

#include "base/error.hpp"

namespace pathscope {
namespace {

// A tape is given up for a recorder at this length, and a longer one than half of it is not kept.
constexpr std::size_t kLongestTape = 1 << 22;

PreparedMap with_own_heuristic(const PreparedMap& planner, Cell goal, const Callbacks& callbacks) {
  // A search from the goal aims at the start, and asks for the cost from there.
  const bool has_two_ends = planner.algorithm().space == NeededSpace::WithPredecessors;
  return planner.with_heuristic(
      [heuristic = callbacks.heuristic, goal, has_two_ends](Point at, Cell target) {
        Waypoint from = {at.x, at.y};
        Waypoint to = {1.0 * target.x, 1.0 * target.y};
        if (has_two_ends && target != goal) std::swap(from, to);
        return estimate_from(heuristic(from, to));
      });
}

}  // namespace

// A recorder asks a heuristic more often than the search does, so no tape could repeat its answers.
SteppedSearch::SteppedSearch(std::shared_ptr<const PreparedMap> planner, Cell start, Cell goal,
                             const Callbacks& callbacks, std::shared_ptr<SessionMemoryPool> pool)
    : planner_(callbacks.heuristic ? std::make_shared<const PreparedMap>(
                                         with_own_heuristic(*planner, goal, callbacks))
                                   : std::move(planner)),
      start_(start),
      goal_(goal),
      pool_(std::move(pool)),
      memory_(pool_->take()),
      is_recorded_(static_cast<bool>(callbacks.heuristic)) {
  if (callbacks.move_cost) tape_.emplace(callbacks, memory_->answers);
  if (tape_ && is_recorded_) tape_->rewind(true);
  begin();
}

SteppedSearch::SteppedSearch(std::unique_ptr<CallbackGraph> graph, const PaneSettings& settings)
    : graph_(graph.get()), is_recorded_(true) {
  session_.emplace(std::move(graph), settings,
                   SessionOptions{.recording_budget = kDefaultLogBudget, .annotates = false});
}

SteppedSearch::~SteppedSearch() {
  if (!memory_) return;
  session_.reset();
  if (memory_->answers.size() > kLongestTape / 2) memory_->answers = std::vector<double>();
  pool_->give_back(std::move(memory_));
}

void SteppedSearch::begin() {
  auto space =
      tape_ ? std::make_unique<CallbackCosts>(planner_->graph(), start_, goal_, *tape_) : nullptr;
  costs_ = space.get();
  SessionOptions options = {.workspace = &memory_->workspace, .annotates = false};
  if (is_recorded_) options.recording_budget = kDefaultLogBudget;
  session_.emplace(*planner_, start_, goal_, options, std::move(space));
}

SearchSession& SteppedSearch::recorded() {
  if (std::exchange(is_recorded_, true)) return *session_;
  if (tape_) tape_->rewind(!is_broken_);
  begin();
  for (const Call& call : std::exchange(calls_, {})) {
    if (call.edit) {
      session_->search().change_cell(call.edit->cell, call.edit->terrain);
      continue;
    }
    before_step_ = session_->log().size();
    try {
      session_->step(call.steps);
    } catch (const InputError&) {
      // The first run has thrown at the same place.
      if (!is_broken_) throw;
    }
  }
  return *session_;
}

// Only the last call's events can be asked for, so the calls before it are added up.
void SteppedSearch::remember_steps(std::uint64_t steps) {
  constexpr std::uint64_t kEndless = std::uint64_t{1} << 62;
  if (calls_.size() >= 2 && !calls_.back().edit && !calls_.end()[-2].edit && !is_broken_) {
    calls_.end()[-2].steps = std::min(kEndless, calls_.end()[-2].steps + calls_.back().steps);
    calls_.pop_back();
  }
  calls_.push_back({std::min(kEndless, steps)});
}

void SteppedSearch::step(std::uint64_t steps) {
  if (is_recorded_) {
    before_step_ = session_->log().size();
  } else if (!done() || calls_.empty() || calls_.back().steps > 0 || calls_.back().edit) {
    remember_steps(done() || tape_ ? 0 : steps);
  }
  if (done()) return;
  try {
    tape_ || graph_ != nullptr ? step_with_own_costs(steps) : session_->step(steps);
  } catch (...) {
    is_broken_ = true;
    throw;
  }
}

void SteppedSearch::step_with_own_costs(std::uint64_t steps) {
  // Between two looks at g it cannot rise so far that two of them added would overflow.
  constexpr std::uint64_t kStepsUnchecked = 32;
  constexpr double kHighestG = 50 * kDearestEdge;
  while (steps > 0 && !session_->done()) {
    const std::uint64_t some = std::min(steps, kStepsUnchecked);
    steps -= some;
    if (!is_recorded_) calls_.back().steps += some;
    session_->step(some);
    // Only a log knows the highest g.
    if (!is_recorded_ && costs_->total_listed() <= kHighestG && tape_->size() < kLongestTape)
      continue;
    if (to_real(recorded().log().highest_g) > kHighestG)
      throw InputError("a path may cost 500,000,000 at the most");
  }
  // The program may give other costs by the time that it asks for the solution.
  if (session_->outcome().found()) measured_ = measure();
}

void SteppedSearch::change_cell(Cell cell, Terrain terrain) {
  session_->search().change_cell(cell, terrain);
  if (!is_recorded_) calls_.push_back({.edit = MapEdit{0, cell, terrain}});
}

PathCheck SteppedSearch::measure() {
  if (measured_) return *measured_;
  const Outcome& outcome = session_->outcome();
  if (graph_ != nullptr) return measure_edges(session_->space(), outcome.nodes);
  return costs_ != nullptr ? costs_->measure(outcome.nodes)
                           : planner_->measure(outcome, start_, goal_);
}

}  // namespace pathscope
