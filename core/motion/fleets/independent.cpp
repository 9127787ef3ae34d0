// Each agent takes a shortest path as if it were alone. The conflicts are left in.
#include "motion/fleets/fleet_search.hpp"

namespace pathscope {
namespace {

class Independent final : public FleetSearch {
 public:
  using FleetSearch::FleetSearch;

 private:
  void begin() override {}

  bool advance() override {
    const auto agent = static_cast<int>(routes_.size());
    if (agent == problem().agents()) return false;
    GoalDistances& to_goal = distances(agent);
    Route route = {problem().starts[agent]};
    while (to_goal(route.back()) > 0)
      route.push_back(std::ranges::min(floor().neighbours(route.back()), {}, std::ref(to_goal)));
    take_memory(route.size() * sizeof(Place));
    if (log() != nullptr) log()->searches.push_back({.agent = agent, .route = route});
    routes_.push_back(std::move(route));
    return true;
  }

  std::vector<Route> routes() const override { return routes_; }

  std::vector<Route> routes_;
};

}  // namespace

FleetMethodInfo independent_info() {
  return {"Each agent takes a shortest path as if it were alone, which shows the conflicts.",
          "None, as its paths may conflict",
          {"for each agent:", "  find a shortest path, as if alone", "return the paths"},
          make_fleet_search<Independent>};
}

}  // namespace pathscope
