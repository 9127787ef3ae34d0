#include "motion/fleets/forced_places.hpp"

namespace pathscope {

std::vector<bool> ForcedPlaces::find(int agent, int cost, const ConstraintTable& constraints) {
  const Floor& floor = planner_.floor();
  GoalDistances& to_goal = planner_.distances(agent);

  // Forward: where the agent can be at each time, and still be near enough to its goal.
  reached_ = {planner_.problem().starts[agent]};
  level_starts_ = {0, 1};
  for (int time = 1; time <= cost; ++time) {
    ++mark_;
    for (std::size_t at = level_starts_[time - 1]; at < level_starts_[time]; ++at) {
      const Place from = reached_[at];
      const auto reach = [&](Place to) {
        if (marks_[to] == mark_ || time + to_goal(to) > cost || constraints.forbids(from, to, time))
          return;
        marks_[to] = mark_;
        reached_.push_back(to);
      };
      std::ranges::for_each(floor.neighbours(from), reach);
      reach(from);
    }
    planner_.spend((reached_.size() - level_starts_.back()) / 4);
    level_starts_.push_back(reached_.size());
  }

  // Backward: of those, the places from which the goal is really reached.
  std::vector<bool> is_forced(cost + 1, true);
  std::vector<Place> kept = {reached_.back()};
  for (int time = cost - 1; time > 0; --time) {
    ++mark_;
    for (const Place place : kept) marks_[place] = mark_;
    kept.clear();
    for (std::size_t at = level_starts_[time]; at < level_starts_[time + 1]; ++at) {
      const Place from = reached_[at];
      const auto leads_on = [&](Place to) {
        return marks_[to] == mark_ && !constraints.forbids(from, to, time + 1);
      };
      if (leads_on(from) || std::ranges::any_of(floor.neighbours(from), leads_on))
        kept.push_back(from);
    }
    is_forced[time] = kept.size() == 1;
  }
  return is_forced;
}

}  // namespace pathscope
