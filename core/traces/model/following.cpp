#include "traces/model/following.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

class Follower {
 public:
  using Told = ObservedSearch::Event;
  using Offers = std::span<const Told>;
  using Way = ModelSearch::Way;
  using Kind = Departure::Kind;

  Follower(const ObservedSearch& seen, const Ground& ground, const SearchModel& model,
           bool as_printed)
      : seen_(seen),
        ground_(ground),
        model_(model),
        as_printed_(as_printed),
        tells_generating_(seen.tells_generating()),
        tells_g_(seen.has_g()),
        search_(
            model, [this](NodeId node) { return h_of(node); }, seen.rounding),
        result_{model} {}

  Following run(FollowUntil until, Progress* progress) {
    const auto& events = seen_.events;
    const auto is_expansion = [](const Told& told) {
      return told.type == CellEvent::Type::Expanded;
    };
    auto taken = std::ranges::find_if(events, is_expansion);
    for (const Told& told : Offers(events.begin(), taken)) open_unled(told);
    while (taken != events.end() && (result_.fits() || until == FollowUntil::End)) {
      const auto next = std::find_if(taken + 1, events.end(), is_expansion);
      event_ = static_cast<int>(taken - events.begin());
      is_last_step_ = next == events.end();
      if (step() % 4096 == 0) report(progress, 1.0 * event_ / static_cast<double>(events.size()));
      expand(*taken, {taken + 1, next});
      taken = next;
    }
    if (result_.fits()) end();
    return std::move(result_);
  }

 private:
  int step() const { return search_.step(); }
  std::string name(NodeId node) const { return ground_.name(node); }
  bool exceeds(double value, double other) const { return seen_.rounding.exceeds(value, other); }
  bool are_same(double one, double other) const { return seen_.rounding.are_same(one, other); }
  Sign sign(int at, NodeId node, std::string sentence) const {
    return {at, ground_.key(node), std::move(sentence)};
  }
  void depart(Kind kind, const Sign& shown, bool passes_over_improved = false) {
    result_.departures.push_back({shown, kind, passes_over_improved, event_});
  }

  std::optional<double> h_of(NodeId node) const {
    const auto found = h_.find(node);
    if (found != h_.end()) return found->second;
    return ground_.space.is_goal(node) ? std::optional(0.0) : std::nullopt;
  }

  void note_h(const Told& told, double g) {
    if (told.f) h_.try_emplace(told.node, *told.f - (seen_.by == Ordering::By::F ? g : 0));
  }

  // The program's own numbers go on, so that rounding does not add up along a path.
  Way as_told(Way way, const Told& told) {
    way.g = told.g.value_or(way.g);
    note_h(told, way.g);
    way.key = search_.key_of(way.node, way.g);
    const ModelSearch::Node* known = search_.find(way.node);
    // A program that lowers g alone prints its old f again.
    const bool is_old_f = known != nullptr && told.f == known->listed_key && told.g &&
                          exceeds(search_.way_to(way.node).g, way.g);
    if (model_.take == SearchModel::Take::LowestKey && told.f && !is_old_f) way.key = told.f;
    return way;
  }

  void open_unled(const Told& told) { search_.offer(as_told(search_.first_way(told.node), told)); }

  void expand(const Told& taken, Offers offers) {
    if (search_.find(taken.node) == nullptr) {
      if (step() > 0 && !as_printed_)
        depart(Kind::Other, sign(step() + 1, taken.node,
                                 fmt::format("It expands {}, to which no expanded node leads.",
                                             name(taken.node))));
      open_unled(taken);
    }
    const ModelSearch::Node& node = *search_.find(taken.node);
    const bool is_repeat = node.closed_at > 0 && !is_cheaper_now(taken, node);
    const bool is_passed_over = node.closed_at > 0 && offers.empty() && tells_generating_;
    const int way = way_of(taken, node);
    if (is_repeat) {
      note_repeat(taken, way, offers);
    } else if (node.closed_at > 0) {
      if (result_.model.closed == SearchModel::Closed::ForGood)
        result_.model.closed = SearchModel::Closed::Reopens;
    } else {
      check_order(taken, node);
      check_g(taken, way);
      check_parent(taken, search_.way(way));
    }
    note_h(taken, search_.way(way).g);
    search_.close(way);
    parent_ = taken.parent != kNoNode ? taken.parent : parent_of(search_.way(way));
    if (ground_.space.is_goal(taken.node)) note_goal(taken.node);
    if (as_printed_ || is_repeat || is_passed_over) return take_printed(way, offers);
    if (!offers.empty() || !ground_.space.is_goal(taken.node)) take_moves(way, offers);
  }

  NodeId parent_of(const Way& way) const {
    return way.parent == ModelSearch::kNoWay ? kNoNode : search_.way(way.parent).node;
  }

  bool is_cheaper_now(const Told& taken, const ModelSearch::Node& node) const {
    const double before = search_.way(node.way).g;
    if (taken.g) return exceeds(before, *taken.g) || (before > *taken.g && as_printed_);
    for (int at = node.latest; at > node.way; at = search_.way(at).earlier) {
      if (search_.way(at).g < before - 1e-9) return true;
    }
    return false;
  }

  // Where the program may hold several entries of a node, the one that it has taken.
  int way_of(const Told& taken, const ModelSearch::Node& node) const {
    constexpr int kMostLooked = 64;
    const bool has_choice = node.closed_at > 0 || as_printed_ ||
                            model_.second_way == SearchModel::SecondWay::AddsDuplicate;
    const auto misfit = [&](int at) {
      const Way& way = search_.way(at);
      return std::tuple(taken.g && !are_same(way.g, *taken.g),
                        taken.parent != kNoNode && parent_of(way) != taken.parent,
                        node.closed_at > 0 && !taken.g ? way.g : 0);
    };
    int best = node.way;
    for (int at = node.latest, count = 0; has_choice && at >= 0 && count < kMostLooked; ++count) {
      if (misfit(at) < misfit(best)) best = at;
      at = search_.way(at).earlier;
    }
    return best;
  }

  void check_order(const Told& taken, const ModelSearch::Node& node) {
    const bool has_keys = model_.take == SearchModel::Take::LowestKey;
    // A lazy search raises a node's key after it has taken the node.
    const std::optional<double> key = has_keys && taken.f
                                          ? std::min(*taken.f, node.least_key.value_or(*taken.f))
                                          : node.least_key;
    const NodeId before = search_.first_before(taken.node, key);
    if (before == kNoNode) return;
    const ModelSearch::Node& other = *search_.find(before);
    // Some programs call it an expansion when they stop at the sight of the goal.
    if (is_last_step_ && ground_.space.is_goal(taken.node) && goal_met_at_ == step() &&
        !other.is_improved)
      return note_early_end(taken.node);
    const char* key_name = model_.key == Ordering::By::G   ? "g"
                           : model_.key == Ordering::By::H ? "h"
                                                           : "f";
    depart(
        Kind::Order,
        sign(step() + 1, before,
             has_keys ? fmt::format(
                            "{0} is expanded at {1} = {2:.2f}, while {3} is open at {1} = {4:.2f}.",
                            name(taken.node), key_name, *key, name(before), *other.listed_key)
                      : fmt::format("{} is expanded, while {} has been open since step {}.",
                                    name(taken.node), name(before), search_.way_to(before).step)),
        other.is_improved);
  }

  void check_g(const Told& taken, int index) {
    const Way& way = search_.way(index);
    if (!as_printed_ && taken.g && !are_same(*taken.g, way.g) && way.parent != ModelSearch::kNoWay)
      depart_by_g(step() + 1, *taken.g, way);
  }

  void depart_by_g(int at, double g, const Way& way) {
    depart(Kind::G, sign(at, way.node,
                         fmt::format("{} has g = {}, but by way of {} it is {}.", name(way.node),
                                     number_text(g), name(parent_of(way)), number_text(way.g))));
  }

  void check_parent(const Told& taken, const Way& way) {
    const ModelSearch::Node* parent = search_.find(taken.parent);
    if (result_.other_parent || as_printed_ || parent == nullptr || taken.parent == parent_of(way))
      return;
    for (const Edge& edge : edges_of(taken.parent)) {
      const double cost = search_.way(parent->way).cost + to_real(edge.cost);
      if (edge.to != taken.node || !exceeds(cost, way.cost)) continue;
      result_.other_parent = sign(
          step() + 1, taken.node,
          fmt::format("{} is expanded with the parent {}, by way of which it costs {:.2f}. By way "
                      "of {} it costs {:.2f}.",
                      name(taken.node), name(taken.parent), cost, name(parent_of(way)), way.cost));
    }
  }

  // An entry that was left in a heap when its node got a second one is no lack of a closed list.
  void note_repeat(const Told& taken, int way, Offers offers) {
    if (result_.repeats++ == 0)
      result_.repeated = sign(step() + 1, taken.node,
                              fmt::format("{} is taken from the list again, though it is no "
                                          "cheaper than before.",
                                          name(taken.node)));
    if ((offers.empty() && tells_generating_) || spare_entries_[taken.node]-- > 0) return;
    if (!tells_generating_ && ++unled_repeats_[taken.node] <= std::ssize(edges_of(taken.node)))
      return;
    result_.model.closed = SearchModel::Closed::Never;
    const bool is_start = taken.node == seen_.events.front().node && taken.parent != kNoNode;
    if (!result_.circled && (is_start || returning_.contains(way)))
      result_.circled = sign(
          step() + 1, taken.node,
          fmt::format("{} is expanded again, by way of its own successor {}.", name(taken.node),
                      name(is_start ? taken.parent : parent_of(search_.way(way)))));
  }

  std::vector<Edge> edges_of(NodeId node) const {
    std::vector<Edge> edges;
    ground_.space.list_edges(node, Direction::Forward, edges);
    return edges;
  }

  void take_printed(int from, Offers offers) {
    const std::vector<Edge> edges = as_printed_ && seen_.events[event_].g
                                        ? std::vector<Edge>()
                                        : edges_of(search_.way(from).node);
    for (const Told& told : offers) {
      const auto edge = std::ranges::find(edges, told.node, &Edge::to);
      const double cost =
          edge != edges.end() ? to_real(edge->cost) : told.g.value_or(0) - search_.way(from).g;
      Way way = as_told(search_.way_over(from, told.node, std::max(cost, 0.0)), told);
      way.is_forced = as_printed_ && told.type == CellEvent::Type::Updated;
      offer(way, true);
    }
  }

  void take_moves(int from, Offers offers) {
    const NodeId node = search_.way(from).node;
    for (const Edge& edge : edges_of(node)) {
      const Way way = search_.way_over(from, edge.to, to_real(edge.cost));
      if ((model_.skipped_directions >> ground_.direction(node, edge.to) & 1) != 0) {
        note_skip(way);
      } else if (const Told* told = telling_of(way, offers)) {
        offer(as_told(way, *told), true);
        check_update(*told);
      } else if (search_.find(edge.to) == nullptr && tells_generating_ && !is_last_step_) {
        depart(Kind::MissingNeighbour, left_out(way));
      } else {
        offer(way, false);
      }
    }
  }

  // An update is a change that the program has made, and not one that it may have turned down.
  void check_update(const Told& told) {
    const ModelSearch::Node& node = *search_.find(told.node);
    if (told.type == CellEvent::Type::Updated && told.g && node.closed_at == 0 &&
        model_.second_way != SearchModel::SecondWay::AddsDuplicate &&
        !are_same(*told.g, search_.way(node.way).g))
      depart(Kind::Other, sign(step(), told.node,
                               fmt::format("It changes the g of {} to {}.", name(told.node),
                                           number_text(*told.g))));
  }

  // The event that tells of this way, or null.
  const Told* telling_of(const Way& way, Offers offers) {
    const ModelSearch::Node* known = search_.find(way.node);
    const Told* misfit = nullptr;
    for (const Told& told : offers) {
      if (told.node != way.node) continue;
      if (!told.g || are_same(*told.g, way.g) || adds_to_starts_f(way, *told.g)) return &told;
      // A program may push a node again without changing the g that it keeps for it.
      if (known == nullptr || !are_same(*told.g, search_.way(known->way).g)) misfit = &told;
    }
    const auto is_twin = [&](const Edge& edge) { return edge.to == way.node; };
    if (misfit != nullptr && std::ranges::count_if(edges_of(parent_of(way)), is_twin) == 1)
      depart_by_g(step(), *misfit->g, way);
    return misfit;
  }

  // Programs differ in whether their start's f holds its h.
  bool adds_to_starts_f(const Way& way, double g) const {
    return model_.sum == SearchModel::Sum::ParentsF && step() == 1 &&
           are_same(g, way.g + h_of(parent_of(way)).value_or(0));
  }

  Sign left_out(const Way& way) const {
    return sign(step(), way.node,
                fmt::format("Expanding {}, it does not open its neighbour {}.",
                            name(parent_of(way)), name(way.node)));
  }

  void note_skip(const Way& way) {
    const ModelSearch::Node* known = search_.find(way.node);
    if (known != nullptr && !exceeds(search_.way(known->way).g, way.g)) return;
    result_.skips += known == nullptr && tells_generating_ && !is_last_step_;
    if (result_.skipped) return;
    result_.skipped = left_out(way);
    result_.skipped->sentence +=
        fmt::format(" In this run it never moves {}.",
                    ground_.direction_names[ground_.direction(parent_of(way), way.node)]);
  }

  void offer(const Way& way, bool is_printed) {
    const ModelSearch::Node* known = search_.find(way.node);
    const bool is_closed = known != nullptr && known->closed_at > 0;
    const double before = known != nullptr ? search_.way(known->way).g : way.g;
    if (known != nullptr && !is_closed) ++spare_entries_[way.node];
    const ModelSearch::Effect effect = search_.offer(way);
    if (is_printed && way.node == parent_) returning_.insert(search_.find(way.node)->latest);
    if (effect == ModelSearch::Effect::Opened && ground_.space.is_goal(way.node)) {
      goal_met_at_ = step();
      goal_ = way.node;
    }
    result_.oddities += effect == ModelSearch::Effect::Changed && !is_printed;
    const bool is_refused = effect == ModelSearch::Effect::Refused;
    result_.oddities += is_refused && is_printed && !is_closed && exceeds(before, way.g);
    if (is_refused ? exceeds(before, way.g) : exceeds(way.g, before))
      note_dearer_way(is_closed    ? result_.kept_closed
                      : is_refused ? result_.ignored
                                   : result_.overwritten,
                      way, before, is_printed);
  }

  void note_dearer_way(std::optional<Sign>& first, const Way& way, double before, bool is_printed) {
    if (first) return;
    const char* words =
        !tells_g_        ? "{0} costs {2:.2f} by way of {3}, and {1:.2f} by the way that it had."
        : way.g > before ? "{0} has g = {1:.2f}, and then gets {2:.2f} by way of {3}."
        : is_printed     ? "{0} is offered g = {2:.2f} by way of {3}, but it keeps {1:.2f}."
                         : "{0} would get g = {2:.2f} by way of {3}, but it keeps {1:.2f}.";
    first =
        sign(step(), way.node,
             fmt::format(fmt::runtime(words), name(way.node), before, way.g, name(parent_of(way))));
  }

  void note_goal(NodeId goal) {
    const double cost = search_.way_to(goal).cost;
    result_.goal_cost = std::min(cost, result_.goal_cost.value_or(cost));
  }

  void note_early_end(NodeId goal) {
    result_.model.goal_test = GoalTest::OnGenerating;
    const NodeId before = search_.first_before(goal);
    result_.early =
        before == kNoNode || model_.take != SearchModel::Take::LowestKey
            ? sign(step(), goal, "It ends on generating the goal, which it never expands.")
            : sign(step(), before,
                   fmt::format("It ends with the goal at {:.2f}, while {} is still open at {:.2f}.",
                               *search_.find(goal)->least_key, name(before),
                               *search_.find(before)->listed_key));
  }

  // A search may end without expanding its goal.
  void end() {
    if (goal_ == kNoNode || search_.find(goal_)->closed_at > 0) return;
    note_goal(goal_);
    if (goal_met_at_ == step()) return note_early_end(goal_);
    const NodeId before = search_.first_before(goal_);
    if (before != kNoNode && search_.find(before)->is_improved && seen_.has_path)
      check_order({CellEvent::Type::Expanded, goal_}, *search_.find(goal_));
  }

  const ObservedSearch& seen_;
  const Ground& ground_;
  const SearchModel model_;
  const bool as_printed_;
  const bool tells_generating_;
  const bool tells_g_;
  std::unordered_map<NodeId, double> h_;
  ModelSearch search_;
  Following result_;

  int event_ = 0;
  bool is_last_step_ = false;
  NodeId parent_ = kNoNode;  // of the node that is being expanded
  NodeId goal_ = kNoNode;
  int goal_met_at_ = -1;
  std::unordered_map<NodeId, int> spare_entries_;  // the offers that it got while it was open
  std::unordered_map<NodeId, int> unled_repeats_;
  std::set<int> returning_;  // ways that lead straight back to the parent
};

}  // namespace

Following follow(const ObservedSearch& seen, const Ground& ground, const SearchModel& model,
                 bool as_printed, FollowUntil until, Progress* progress) {
  return Follower(seen, ground, model, as_printed).run(until, progress);
}

}  // namespace pathscope
