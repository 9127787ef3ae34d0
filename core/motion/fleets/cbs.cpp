// Conflict-Based Search (Sharon and others, 2015), with the cardinal conflicts and the bypasses of
// Boyarski and others (2015). One step plans one agent for the root, takes a node, or adds a node.
#include <deque>
#include <queue>

#include "motion/fleets/forced_places.hpp"
#include "motion/fleets/space_time_search.hpp"

namespace pathscope {
namespace {

// One agent's shortest route under some constraints. Nodes share it.
struct SharedRoute {
  Route places;
  std::vector<bool> is_forced = {};  // see ForcedPlaces; empty until it is needed

  int cost() const { return static_cast<int>(places.size()) - 1; }
};

// A conflict, as the two constraints that would each resolve it.
using Split = std::array<Constraint, 2>;

struct CbsNode {
  int parent = -1;
  Constraint constraint = {};
  bool is_bypass = false;
  SharedRoute* route = nullptr;  // of the constraint's agent; null if it has none
  int cost = 0;
  std::vector<Split> conflicts = {};  // until it is taken
  int search = -1;                    // in the log
};

class Cbs final : public FleetSearch {
 public:
  using FleetSearch::FleetSearch;

 private:
  void begin() override {
    search_.emplace(*this, SpaceTimeSearch::Others::BreakTies);
    forced_.emplace(*this);
  }

  bool advance() override {
    if (is_solved_) return false;
    if (std::ssize(root_routes_) < problem().agents()) {
      plan_for_root();
    } else if (nodes_.empty()) {
      add(std::move(root_));
    } else if (!children_.empty()) {
      add(std::move(children_.front()));
      children_.erase(children_.begin());
    } else {
      take_best();
    }
    return true;
  }

  std::vector<Route> routes() const override {
    std::vector<Route> all(routes_.size());
    std::ranges::transform(routes_, all.begin(), &SharedRoute::places);
    return all;
  }

  void plan_for_root() {
    const auto agent = static_cast<int>(root_routes_.size());
    SharedRoute* route = keep(search_->find(agent));
    add_conflicts(agent, route->places, root_.conflicts);
    take_memory(route->places.size() * 8 * sizeof(Place));
    search_->reserved.add(agent, route->places);
    root_.cost += route->cost();
    root_routes_.push_back(route);
    routes_.push_back(route);
  }

  void take_best() {
    if (open_.empty()) stop({FleetEnd::Kind::Exhausted});
    const int index = -std::get<2>(open_.top());
    open_.pop();
    load_routes(index);
    is_solved_ = nodes_[index].conflicts.empty();
    if (is_solved_) return record_taking(index, nullptr, {});

    const auto [split, forced_agents] = choose_conflict(index);
    for (const Constraint& constraint : split) {
      CbsNode child = child_of(index, constraint);
      child.is_bypass = problem().settings.takes_bypasses && child.route != nullptr &&
                        child.cost == nodes_[index].cost &&
                        child.conflicts.size() < nodes_[index].conflicts.size();
      if (child.is_bypass) {
        // The constraints and the cost are as before, and so are the forced places.
        child.route->is_forced = routes_[constraint.agent]->is_forced;
        children_ = {std::move(child)};
        break;
      }
      children_.push_back(std::move(child));
    }
    nodes_[index].conflicts = std::vector<Split>();
    record_taking(index, &split, forced_agents);
  }

  // The earliest conflict among those that the most agents cannot avoid, and how many cannot.
  std::pair<Split, std::optional<int>> choose_conflict(int index) {
    std::vector<Split>& conflicts = nodes_[index].conflicts;
    std::ranges::sort(conflicts, {}, [](const Split& split) {
      return std::tuple(split[0].time, split[0].agent, split[1].agent, split[0].from);
    });
    if (!problem().settings.prefers_cardinal) return {conflicts.front(), std::nullopt};
    std::pair<Split, int> best = {{}, -1};
    for (const Split& split : conflicts) {
      const int forced_agents = raises_cost(index, split[0]) + raises_cost(index, split[1]);
      if (forced_agents > best.second) best = {split, forced_agents};
      if (forced_agents == 2) break;
    }
    return best;
  }

  bool raises_cost(int index, const Constraint& constraint) {
    SharedRoute& route = *routes_[constraint.agent];
    if (constraint.time > route.cost()) return true;
    if (route.is_forced.empty()) {
      load_constraints(index, constraint.agent);
      route.is_forced = forced_->find(constraint.agent, route.cost(), search_->constraints);
    }
    return route.is_forced[constraint.time] &&
           (constraint.from == kNoPlace || route.is_forced[constraint.time - 1]);
  }

  CbsNode child_of(int index, const Constraint& constraint) {
    const int agent = constraint.agent;
    const SharedRoute& before = *routes_[agent];
    CbsNode child = {index, constraint};
    load_constraints(index, agent);
    search_->constraints.add(constraint);
    search_->reserved.remove(agent, before.places);
    if (const Route& found = search_->find(agent); !found.empty()) {
      child.route = keep(found);
      child.cost = nodes_[index].cost - before.cost() + child.route->cost();
      for (const Split& split : nodes_[index].conflicts) {
        if (split[0].agent != agent && split[1].agent != agent) child.conflicts.push_back(split);
      }
      add_conflicts(agent, found, child.conflicts);
    }
    search_->reserved.add(agent, before.places);
    if (log() != nullptr) child.search = static_cast<int>(log()->searches.size()) - 1;
    return child;
  }

  // Adds the conflicts of a route with those that are reserved.
  void add_conflicts(int agent, const Route& route, std::vector<Split>& conflicts) {
    const auto add = [&](const Constraint& own, const Constraint& others) {
      conflicts.push_back(own.agent < others.agent ? Split{own, others} : Split{others, own});
    };
    const int arrival = static_cast<int>(route.size()) - 1;
    for (int time = 1; time <= arrival; ++time) {
      const Place from = route[time - 1];
      const Place to = route[time];
      search_->reserved.each_conflict(from, to, time, [&](int other, bool is_swap) {
        is_swap ? add({agent, time, to, from}, {other, time, from, to})
                : add({agent, time, to}, {other, time, to});
      });
    }
    search_->reserved.each_passing_after(route.back(), arrival, [&](int other, int time) {
      add({agent, time, route.back()}, {other, time, route.back()});
    });
    spend(route.size() + conflicts.size() / 8);
  }

  // Makes routes_ and the reservations those of a node.
  void load_routes(int index) {
    wanted_.assign(routes_.size(), nullptr);
    for (; index > 0; index = nodes_[index].parent) {
      SharedRoute*& route = wanted_[nodes_[index].constraint.agent];
      if (route == nullptr) route = nodes_[index].route;
    }
    for (int agent = 0; agent < problem().agents(); ++agent) {
      SharedRoute* route = wanted_[agent] != nullptr ? wanted_[agent] : root_routes_[agent];
      if (route == routes_[agent]) continue;
      search_->reserved.remove(agent, std::exchange(routes_[agent], route)->places);
      search_->reserved.add(agent, route->places);
    }
  }

  void load_constraints(int index, int agent) {
    search_->constraints.clear();
    for (; index > 0; index = nodes_[index].parent) {
      const CbsNode& node = nodes_[index];
      if (node.constraint.agent == agent && !node.is_bypass)
        search_->constraints.add(node.constraint);
    }
  }

  SharedRoute* keep(const Route& route) {
    take_memory(2 * sizeof(SharedRoute) + route.size() * sizeof(Place));
    return &all_routes_.emplace_back(SharedRoute{route});
  }

  void add(CbsNode node) {
    take_memory(2 * sizeof(CbsNode) + node.conflicts.capacity() * sizeof(Split));
    const auto index = static_cast<int>(nodes_.size());
    const auto conflicts = static_cast<int>(node.conflicts.size());
    if (index == 0 || node.route != nullptr) open_.emplace(node.cost, conflicts, -index);
    if (log() != nullptr) {
      log()->tree.push_back({node.parent, node.constraint, node.is_bypass, node.search, node.cost,
                             conflicts, log()->steps + 1});
      log()->node_of_step.push_back(index);
      if (index > 0) {
        std::array<int, 2>& children = log()->tree[node.parent].children;
        children[children[0] < 0 ? 0 : 1] = index;
      }
      log()->bytes += 2 * (sizeof(ConstraintNode) + sizeof(AgentSearch));
    }
    nodes_.push_back(std::move(node));
  }

  void record_taking(int index, const Split* split, std::optional<int> forced_agents) {
    if (log() == nullptr) return;
    log()->node_of_step.push_back(index);
    ConstraintNode& node = log()->tree[index];
    node.taken_at = log()->steps + 1;
    if (split == nullptr) return;
    const auto& [first, second] = *split;
    node.conflict = {first.agent, second.agent, first.time, floor().cell(first.place)};
    if (first.from != kNoPlace) node.conflict->from = floor().cell(first.from);
    node.forced_agents = forced_agents;
  }

  // The lowest cost comes first, then the fewest conflicts, and then the newest node.
  using Entry = std::tuple<int, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::deque<CbsNode> nodes_;
  CbsNode root_;                   // while it is being planned
  std::vector<CbsNode> children_;  // of the node that was taken last, until they are added
  bool is_solved_ = false;

  std::deque<SharedRoute> all_routes_;
  std::vector<SharedRoute*> root_routes_;
  std::vector<SharedRoute*> routes_;  // of the node that was taken last
  std::vector<SharedRoute*> wanted_;
  std::optional<SpaceTimeSearch> search_;
  std::optional<ForcedPlaces> forced_;
};

}  // namespace

FleetMethodInfo cbs_info() {
  return {"Conflict-Based Search: a tree that resolves each conflict both ways, cheapest first.",
          "The lowest sum of costs, but it may never end where no plan exists",
          {"plan each agent alone", "open ← a root with those paths",
           "repeat:", "  take the node with the lowest cost", "  if it has no conflict: return it",
           "  for both agents of one conflict:", "    add a constraint, and plan it again",
           "    if that is a bypass: keep only it", "    else add a child to open"},
          make_fleet_search<Cbs>};
}

}  // namespace pathscope
