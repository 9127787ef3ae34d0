// Prioritized planning, or Cooperative A* (Silver, 2005). One step expands one node.
#include "motion/fleets/space_time_search.hpp"

namespace pathscope {
namespace {

class Prioritized final : public FleetSearch {
 public:
  using FleetSearch::FleetSearch;

 private:
  void begin() override {
    order_ = priority_order(problem().settings, problem().agents());
    routes_.resize(order_.size());
    search_.emplace(*this, SpaceTimeSearch::Others::Block);
  }

  bool advance() override {
    if (planned_ == order_.size()) return false;
    const int agent = order_[planned_];
    if (has_failed_) stop({FleetEnd::Kind::OrderFails, agent});
    if (!std::exchange(is_searching_, true)) search_->begin(agent);
    if (search_->expand()) return true;

    is_searching_ = false;
    has_failed_ = search_->route().empty();
    if (has_failed_) return true;
    routes_[agent] = search_->route();
    search_->reserved.add(agent, routes_[agent]);
    take_memory(routes_[agent].size() * 8 * sizeof(Place));
    ++planned_;
    return true;
  }

  std::vector<Route> routes() const override { return routes_; }

  std::optional<SpaceTimeSearch> search_;
  std::vector<int> order_;
  std::vector<Route> routes_;
  std::size_t planned_ = 0;
  bool is_searching_ = false;
  bool has_failed_ = false;
};

}  // namespace

FleetMethodInfo prioritized_info() {
  return {"One agent after another searches in space and time, round those before it.",
          "No conflicts, but it can fail where a plan exists",
          {"for each agent, in order:", "  open ← its start at time 0",
           "  while open is not empty:", "    take the (cell, time) with the lowest f",
           "    if it can stay at its goal: reserve the path",
           "    else open each free move, and the wait", "  if it has no path: fail",
           "return the paths"},
          make_fleet_search<Prioritized>};
}

}  // namespace pathscope
