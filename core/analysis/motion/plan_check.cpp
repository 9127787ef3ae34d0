#include "analysis/motion/plan_check.hpp"

#include "base/memory/zeroed_array.hpp"

namespace pathscope {
namespace {

int moves_between(Cell one, Cell other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

// A* with the Manhattan distance. A move leaves f as it is or adds 2, so two stacks are its queue.
class LoneDistances {
 public:
  explicit LoneDistances(const Grid& grid) : grid_(grid), closed_by_(grid.cell_count()) {}

  std::optional<int> between(Cell start, Cell goal) {
    ++search_;
    if (!grid_.is_free(start) || !grid_.is_free(goal)) return std::nullopt;
    now_ = {start};
    later_.clear();
    for (int f = moves_between(start, goal); !now_.empty(); f += 2, now_.swap(later_)) {
      while (!now_.empty()) {
        const Cell cell = now_.back();
        now_.pop_back();
        if (cell == goal) return f;
        if (std::exchange(closed_by(cell), search_) != search_) open_round(cell, goal);
      }
    }
    return std::nullopt;
  }

 private:
  std::uint16_t& closed_by(Cell cell) { return closed_by_[cell.y * grid_.width() + cell.x]; }

  void open_round(Cell cell, Cell goal) {
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell next = cell + step;
      if (grid_.is_free(next) && closed_by(next) != search_)
        (moves_between(next, goal) < moves_between(cell, goal) ? now_ : later_).push_back(next);
    }
  }

  const Grid& grid_;
  ZeroedArray<std::uint16_t> closed_by_;
  std::uint16_t search_ = 0;
  std::vector<Cell> now_;
  std::vector<Cell> later_;
};

std::optional<PathFault> first_fault_of(const Grid& grid, const AgentTask& task,
                                        const TimedPath& path, int agent) {
  using enum PathFault::Kind;
  if (path.empty()) return PathFault{NoPath, agent};
  if (path.front() != task.start) return PathFault{WrongStart, agent};
  const auto last = static_cast<int>(path.size()) - 1;
  for (int time = 0; time <= last; ++time) {
    if (!grid.is_free(path[time])) return PathFault{Wall, agent, time};
    if (time > 0 && moves_between(path[time - 1], path[time]) > 1)
      return PathFault{Jump, agent, time};
  }
  if (path.back() != task.goal) return PathFault{WrongGoal, agent, last};
  return std::nullopt;
}

// Who is in which cell at one time.
class Occupants {
 public:
  Occupants(const Grid& grid, std::size_t agents)
      : grid_(grid), last_in_(grid.cell_count()), earlier_(agents) {}

  void add(int agent, Cell cell) {
    filled_.push_back(cell.y * grid_.width() + cell.x);
    earlier_[agent] = std::exchange(last_in_[filled_.back()], agent + 1);
  }

  template <class Visit>
  void each_in(Cell cell, Visit visit) const {
    if (!grid_.contains(cell)) return;
    for (int next = last_in_[cell.y * grid_.width() + cell.x]; next > 0; next = earlier_[next - 1])
      visit(next - 1);
  }

  void clear() {
    for (const int index : filled_) last_in_[index] = 0;
    filled_.clear();
  }

 private:
  const Grid& grid_;
  ZeroedArray<int> last_in_;  // by cell: an agent plus 1, or 0
  std::vector<int> earlier_;  // by agent: the same, for the one before it in its cell
  std::vector<int> filled_;
};

}  // namespace

int last_arrival_of(const TimedPath& path) {
  int time = std::max(0, static_cast<int>(path.size()) - 1);
  while (time > 0 && path[time - 1] == path.back()) --time;
  return time;
}

std::optional<int> PlanCheck::delay(int agent) const {
  if (!shortest[agent] || std::ranges::count(faults, agent, &PathFault::agent) > 0)
    return std::nullopt;
  return costs[agent] - *shortest[agent];
}

std::vector<Conflict> find_conflicts(const Grid& grid, const FleetPlan& plan, Progress* progress) {
  std::vector<Conflict> conflicts;
  Occupants occupants(grid, plan.size());
  const int last_time = last_time_of(plan);
  for (int time = 0; time <= last_time && conflicts.size() < kMostConflicts; ++time) {
    report(progress, 1);
    for (int agent = 0; agent < std::ssize(plan) && conflicts.size() < kMostConflicts; ++agent) {
      if (plan[agent].empty() || !grid.contains(cell_at_time(plan[agent], time))) continue;
      const Cell cell = cell_at_time(plan[agent], time);
      const Cell from = cell_at_time(plan[agent], std::max(0, time - 1));
      occupants.each_in(cell, [&](int other) { conflicts.push_back({other, agent, time, cell}); });
      occupants.each_in(from, [&](int other) {
        if (from != cell && cell_at_time(plan[other], time - 1) == cell)
          conflicts.push_back({other, agent, time, from, cell});
      });
      occupants.add(agent, cell);
    }
    occupants.clear();
  }
  std::ranges::sort(conflicts, {}, [](const Conflict& each) {
    return std::tie(each.time, each.agent, each.other);
  });
  conflicts.erase(conflicts.begin() + std::min(conflicts.size(), kMostConflicts), conflicts.end());
  return conflicts;
}

PlanCheck check_plan(const Grid& grid, std::span<const AgentTask> agents, const FleetPlan& plan,
                     Progress* progress) {
  PlanCheck check;
  check.conflicts = find_conflicts(grid, plan, progress);
  check.lower_bound = 0;
  LoneDistances alone(grid);
  for (int agent = 0; agent < std::ssize(agents); ++agent) {
    report(progress, 1);
    if (const auto fault = first_fault_of(grid, agents[agent], plan[agent], agent))
      check.faults.push_back(*fault);
    check.costs.push_back(last_arrival_of(plan[agent]));
    check.sum_of_costs += check.costs.back();
    check.makespan = std::max(check.makespan, check.costs.back());
    const auto shortest = alone.between(agents[agent].start, agents[agent].goal);
    check.shortest.push_back(shortest);
    if (!shortest) check.lower_bound.reset();
    if (check.lower_bound) *check.lower_bound += *shortest;
  }
  std::ranges::stable_sort(check.faults, {}, &PathFault::time);
  return check;
}

}  // namespace pathscope
