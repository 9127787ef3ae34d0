// LaCAM (Okumura, 2023): a depth-first search over configurations, whose successors PIBT makes one
// at a time. One step tries to make one.
#include <deque>
#include <numeric>
#include <string_view>
#include <unordered_map>

#include "motion/fleets/pibt.hpp"

namespace pathscope {
namespace {

// Lays down the next place of one more agent than its parent does.
struct FixedMove {
  int parent;
  int count;  // of the agents whose moves are laid down
  Place place;
};

struct LacamNode {
  int parent;
  int time;
  std::vector<Place> places;
  std::vector<std::uint16_t> order;  // the highest priority first
  bool is_goal = false;

  // Each visit tries the next of these. In the end they cover every successor, which makes the
  // search complete.
  std::vector<FixedMove> tries = {{-1, 0, kNoPlace}};
  int tried = 0;
};

std::string_view bytes_of(const std::vector<Place>& places) {
  return {reinterpret_cast<const char*>(places.data()), places.size() * sizeof(Place)};
}

class Lacam final : public FleetSearch {
 public:
  using FleetSearch::FleetSearch;

 private:
  void begin() override {
    random_ = Random(problem().seed);
    pibt_.emplace(*this, Random(random_.next()));
    by_distance_.resize(problem().agents());
    std::iota(by_distance_.begin(), by_distance_.end(), 0);
    std::ranges::stable_sort(by_distance_, std::greater(),
                             [&](int agent) { return distances(agent)(problem().starts[agent]); });
    add(-1, problem().starts);
  }

  bool advance() override {
    if (open_.empty()) stop({FleetEnd::Kind::Exhausted});
    const int from = open_.back();
    if (nodes_[from].is_goal) return false;
    JointStep step = {from, from, JointStep::Result::Exhausted};
    if (nodes_[from].tried < std::ssize(nodes_[from].tries)) {
      try_successor(step);
    } else {
      open_.pop_back();
    }
    if (log() != nullptr) {
      log()->bytes +=
          2 * sizeof(step) + (step.pushes.size() + step.fixed.size()) * sizeof(AgentPush);
      log()->joint_steps.push_back(std::move(step));
    }
    spend(problem().agents());
    return true;
  }

  void try_successor(JointStep& step) {
    LacamNode& node = nodes_[step.from];
    step.fixed = next_try(node);
    step.result = JointStep::Result::Failed;
    if (!pibt_->move_all(node.places, node.order, step.fixed,
                         log() != nullptr ? &step.pushes : nullptr))
      return;
    const auto known = index_of_.find(bytes_of(pibt_->next()));
    if (known == index_of_.end()) {
      step.result = JointStep::Result::New;
      add(step.from, pibt_->next());
    } else {
      step.result = JointStep::Result::Known;
      if (known->second != step.from) open_.push_back(known->second);
    }
    step.to = open_.back();
  }

  // Takes the node's next try, and queues those that also lay down the next agent's move.
  Pibt::Fixed next_try(LacamNode& node) {
    const int index = node.tried++;
    const int count = node.tries[index].count;
    if (count < problem().agents()) {
      const Place here = node.places[node.order[count]];
      const std::size_t first = node.tries.size();
      const auto queue = [&](Place place) {
        node.tries.push_back({index, count + 1, place});
        const int queued = static_cast<int>(node.tries.size() - first);
        std::swap(node.tries.back(), node.tries[first + random_.below(queued)]);
      };
      std::ranges::for_each(floor().neighbours(here), queue);
      queue(here);
      take_memory(10 * sizeof(FixedMove));
    }
    Pibt::Fixed fixed(count);
    for (int at = index; at > 0; at = node.tries[at].parent) {
      const FixedMove& move = node.tries[at];
      fixed[move.count - 1] = {node.order[move.count - 1], move.place};
    }
    return fixed;
  }

  void add(int parent, const std::vector<Place>& places) {
    const int time = parent < 0 ? 0 : nodes_[parent].time + 1;
    take_memory(2 * sizeof(LacamNode) + places.size() * (sizeof(Place) + sizeof(std::uint16_t)));
    open_.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back(
        {parent, time, places, order_after(parent, places), places == problem().goals});
    index_of_[bytes_of(nodes_.back().places)] = open_.back();
    if (nodes_.back().is_goal && time > kLongestPlan) stop({FleetEnd::Kind::TooLong});
    if (log() == nullptr) return;
    const int made_by = parent < 0 ? -1 : static_cast<int>(log()->joint_steps.size());
    log()->configurations.push_back({parent, time, made_by, places});
    log()->bytes += 2 * sizeof(Configuration) + places.size() * sizeof(Place);
  }

  // The longer an agent has been away from its goal, the higher its priority. So those that are
  // away keep their order, and those at their goals go to the back.
  std::vector<std::uint16_t> order_after(int parent, const std::vector<Place>& places) const {
    const auto is_home = [&](int agent) { return places[agent] == problem().goals[agent]; };
    std::vector<std::uint16_t> order(places.size());
    const auto rest = std::ranges::remove_copy_if(parent < 0 ? by_distance_ : nodes_[parent].order,
                                                  order.begin(), is_home);
    std::ranges::copy_if(by_distance_, rest.out, is_home);
    return order;
  }

  std::vector<Route> routes() const override {
    const int last = open_.empty() ? 0 : open_.back();
    std::vector<Route> all(problem().agents());
    for (int index = last; index >= 0; index = nodes_[index].parent) {
      const LacamNode& node = nodes_[index];
      for (int agent = 0; agent < problem().agents(); ++agent) {
        // A route ends where the agent arrives for the last time.
        Route& route = all[agent];
        if (route.size() == 1 && route[0] == node.places[agent]) continue;
        route.push_back(node.places[agent]);
      }
    }
    for (Route& route : all) std::ranges::reverse(route);
    return all;
  }

  std::deque<LacamNode> nodes_;
  std::vector<int> open_;                               // a stack
  std::unordered_map<std::string_view, int> index_of_;  // by bytes_of() a node's places
  std::vector<std::uint16_t> by_distance_;              // the agents, the longest way first
  std::optional<Pibt> pibt_;
  Random random_;
};

}  // namespace

FleetMethodInfo lacam_info() {
  return {
      "All agents step at once and push each other aside, by a rule called PIBT. It moves "
      "thousands.",
      "A plan if one exists, though not the cheapest",
      {"open ← the starts", "while open is not empty:", "  look at the newest configuration",
       "  if all are at their goals: return", "  if it has no try left: drop it",
       "  else fix the moves of its next try", "    move the others by PIBT",
       "    put the result on open", "there is no plan"},
      make_fleet_search<Lacam>};
}

}  // namespace pathscope
