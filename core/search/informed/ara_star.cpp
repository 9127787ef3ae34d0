// ARA*, anytime repairing A* (Likhachev, Gordon and Thrun, 2003): weighted A* finds a path soon,
// and later rounds improve it with lower weights, keeping what is known.
#include <set>
#include <unordered_map>

#include "search/each_algorithm.hpp"
#include "search/engine/space_access.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

constexpr EventKind kSolutionFound = own_note(0);
constexpr EventKind kWeightLowered = own_note(1);

OwnSetting first_weight_setting() {
  return {{"first_weight", "First weight", "The weight of ARA*'s first round.", 1, 1000, 10}, 3};
}

OwnSetting weight_step_setting() {
  return {{"weight_step", "Weight step",
           "By how much ARA* lowers the weight after each path, down to 1.", 0.01, 1000, 2},
          0.5};
}

// Its events give h with the present weight in it, so that f = g + h in every round.
class AraStar final : public Search {
 public:
  explicit AraStar(const Problem& problem)
      : Search(problem), space_(problem), weight_(first_weight_setting().in(problem.settings)) {
    begin_round();
    give(space_.first(), kNoNode, 0, 0);
  }

  std::vector<NodeId> best_route() const override { return route_; }

 private:
  // A resting node was closed in an earlier round.
  enum class State { Unseen, Resting, Open, Closed, SetAside };

  struct Node {
    Cost g = kInfiniteCost;
    Cost h = 0;
    NodeId parent = kNoNode;
    Cost edge = 0;  // from the parent
    State state = State::Unseen;
    Rank rank = {};
  };

  void step() override {
    if (has_reported_) return lower_weight();
    // The goal is never expanded: its turn ends the round.
    if (goal_ != kNoNode && (open_.empty() || nodes_[goal_].g <= open_.begin()->key))
      return report_solution();
    const NodeId id = open_.extract(open_.begin()).value().node();
    nodes_[id].state = State::Closed;
    closed_.push_back(id);
    report_.change(event(EventKind::Expanded, id));
    for (const Edge edge : space_.edges(id)) relax(id, edge);
    if (open_.empty() && goal_ == kNoNode) fail();
  }

  void relax(NodeId from, const Edge& edge) {
    const Cost g = space_.sum(nodes_[from].g, edge.cost);
    report_.note({EventKind::Considered, kForward, edge.to, from, g});
    if (g < nodes_[edge.to].g) return give(edge.to, from, g, edge.cost);
    report_.note({EventKind::NoCheaper, kForward, edge.to, from, g, 0, nodes_[edge.to].g});
  }

  // A node is expanded once a round at the most, so one that is closed must wait for the next.
  void give(NodeId id, NodeId parent, Cost g, Cost edge) {
    Node& node = nodes_[id];
    const State before = node.state;
    if (before == State::Open) open_.erase(node.rank);
    node = {g, space_.h(id), parent, edge, State::SetAside};
    if (space_.is_goal(id) && (goal_ == kNoNode || g < nodes_[goal_].g)) goal_ = id;
    if (before == State::Closed) set_aside_.push_back(id);
    if (before == State::Closed || before == State::SetAside)
      return report_.change(event(EventKind::Retired, id));
    enqueue(id);
    report_.change(event(parent == kNoNode          ? EventKind::Started
                         : before == State::Open    ? EventKind::Improved
                         : before == State::Resting ? EventKind::Reopened
                                                    : EventKind::Opened,
                         id));
  }

  void enqueue(NodeId id) {
    Node& node = nodes_[id];
    node.state = State::Open;
    open_.insert(node.rank = problem_.ordering.rank(
                     id, node.g, weighted(node.h),
                     problem_.ordering.tie_break == TieBreak::Name ? id : ++arrivals_));
  }

  void report_solution() {
    expands_nothing();
    has_reported_ = true;
    std::vector<NodeId> route;
    Cost cost = 0;
    for (NodeId id = goal_; id != kNoNode; id = nodes_[id].parent) {
      route.push_back(id);
      cost = space_.sum(cost, nodes_[id].edge);
    }
    // Parents may have improved since, so a later round's path can be worse than an earlier one.
    const bool is_better = cost < cost_;
    if (is_better)
      std::tie(route_, cost_) = std::pair(std::vector(route.rbegin(), route.rend()), cost);
    const Cost least = least_possible();
    const double ratio =
        cost_ <= least ? 1 : static_cast<double>(cost_) / static_cast<double>(least);
    const double bound = weight_ > 1 ? std::min(weight_, ratio) : std::min(ratio, kNoBound);
    if (is_better || bound < outcome_.solutions.back().bound)
      outcome_.solutions.push_back({outcome_.steps + 1, outcome_.expanded, weight_, to_real(cost_),
                                    bound, path_through(route_), route_});
    if (Annotations* annotations = report_.annotations()) {
      annotations->mark(Annotations::Mark::Kind::Planned, outcome_.solutions.back().path);
      annotations->say_between_rounds(kSolutionFound, solution_sentence(is_better, bound));
    }
    report_.note({.kind = kSolutionFound, .node = goal_});
    if (cost_ <= least) succeed(route_);
  }

  // No path is cheaper than the lowest unweighted f among the nodes that still wait.
  Cost least_possible() {
    Cost least = nodes_[goal_].g;
    for (const Rank rank : open_)
      least = std::min(least, space_.sum(nodes_[rank.node()].g, nodes_[rank.node()].h));
    for (const NodeId id : set_aside_)
      least = std::min(least, space_.sum(nodes_[id].g, nodes_[id].h));
    return least;
  }

  std::string solution_sentence(bool is_better, double bound) const {
    std::string path = fmt::format(
        "At weight {:.4g} {} {}.", weight_,
        is_better ? "it has a path that costs" : "the best path still costs", cost_text(cost_));
    if (bound <= 1) return path;
    return fmt::format("{} If h is consistent, that is at most {} times the lowest cost.", path,
                       bound_text(bound));
  }

  void lower_weight() {
    expands_nothing();
    has_reported_ = false;
    weight_ = std::max(1.0, weight_ - weight_step_setting().in(problem_.settings));
    for (const NodeId id : std::exchange(closed_, {})) {
      if (nodes_[id].state == State::Closed) nodes_[id].state = State::Resting;
    }
    begin_round();
    for (const Rank rank : std::exchange(open_, {})) {
      enqueue(rank.node());
      report_.change_in_bulk(event(EventKind::Updated, rank.node()));
    }
    if (Annotations* annotations = report_.annotations())
      annotations->say_between_rounds(
          kWeightLowered,
          fmt::format("The weight becomes {:.4g}. The closed nodes keep their g, and may be opened "
                      "again.{}",
                      weight_,
                      set_aside_.empty() ? ""
                                         : fmt::format(" Reopen the {} set aside.",
                                                       counted(set_aside_.size(), "node"))));
    for (const NodeId id : std::exchange(set_aside_, {})) {
      enqueue(id);
      report_.change_in_bulk(event(EventKind::Reopened, id));
    }
    report_.note({.kind = kWeightLowered});
  }

  void begin_round() const {
    if (Annotations* annotations = report_.annotations())
      annotations->begin_phase(fmt::format("weight {:.4g}", weight_));
  }

  Cost weighted(Cost h) const { return Ordering{.weight = weight_}.key(0, h); }

  Event event(EventKind kind, NodeId id) {
    const Node& node = nodes_[id];
    return {kind, kForward, id, node.parent, node.g, weighted(node.h)};
  }

  // The bound to report when the least possible cost is 0, so that the ratio is infinite.
  static constexpr double kNoBound = 1e9;

  SpaceAccess space_;
  double weight_;
  std::unordered_map<NodeId, Node> nodes_;
  std::set<Rank> open_;
  std::vector<NodeId> closed_;
  std::vector<NodeId> set_aside_;  // the paper's INCONS
  std::uint64_t arrivals_ = 0;
  NodeId goal_ = kNoNode;
  bool has_reported_ = false;  // whether this round's solution is published
  std::vector<NodeId> route_;
  Cost cost_ = kInfiniteCost;
};

std::string describe_ara_star(const SentenceContext& context, const Event& event) {
  if (event.kind == EventKind::Retired)
    return fmt::format("{} gets g = {}, but was expanded in this round. Set it aside for the next.",
                       context.name(event.node), cost_text(event.g));
  if (event.kind == EventKind::Stopped)
    return "That is the limit, so the search stops with what it has.";
  return event.kind == EventKind::Found ? "No waiting node has a lower g + h, so the search ends."
                                        : "";
}

}  // namespace

AlgorithmInfo ara_star_info() {
  using enum EventKind;
  return {
      .id = "ara-star",
      .label = "ARA*",
      .summary =
          "Finds a path soon with a high weight w on h, and then improves it with lower weights.",
      .family = Family::Informed,
      .start = make_search<AraStar>,
      .guarantee = by_estimating,
      .settings = {"heuristic", "tie_break"},
      .own_settings = {first_weight_setting(), weight_step_setting()},
      .open_list = {"Open list, lowest f = g + w×h first", Ordering::By::F, "f", "g", "w×h"},
      .panels = {Panel::Heuristic, Panel::HeuristicTab, Panel::BreakpointTab, Panel::NodeHistory,
                 Panel::Solutions, Panel::OpenList},
      .describe = describe_ara_star,
      .rules_by_hand =
          "A round ends when no open f is below the goal's g. A node that improves after it was "
          "expanded in this round is set aside, and is opened when the next round begins.",
      .retired_as = "Set aside",
      .pseudocode = {
          {"open the start; w ← the first weight", {Started}},
          {"repeat: while some f is below g(goal):"},
          {"    close n, of lowest f = g + w × h", {Expanded}},
          {"    for each neighbour m of n:", {Considered}},
          {"      if g(n) + cost ≥ g(m): skip m", {NoCheaper}},
          {"      if closed in this round: set m aside", {Retired}},
          {"      otherwise open m, with parent n", {Opened, Improved, Reopened}},
          {"  publish the path; if the best: return it", {kSolutionFound, Found}},
          {"  lower w; reopen what was set aside", {kWeightLowered}},
          {"return no path", {Exhausted}},
      }};
}

}  // namespace pathscope
