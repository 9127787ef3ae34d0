// ARA*, anytime repairing A* (Likhachev, Gordon and Thrun, 2003): weighted A* finds a path soon,
// and later rounds improve it with lower weights, keeping what is known.
#include <utility>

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
template <class Access>
class AraStar : public Search {
 public:
  explicit AraStar(const Problem& problem)
      : Search(problem),
        space_(problem),
        nodes_(space_.empty_table(kForward)),
        open_(problem.workspace.open[kForward]),
        weight_(first_weight_setting().in(problem.settings)) {
    begin_round();
    give(space_.first(), kNoNode, 0, space_.h(space_.first()));
  }

  std::vector<NodeId> best_route() const override { return route_; }

 protected:
  void step() override {
    if (has_reported_) return lower_weight();
    // The goal is never expanded: its turn ends the round.
    const bool has_open = open_.settle(nodes_);
    if (goal_ != kNoNode && (!has_open || nodes_.g(goal_) <= open_.top().key))
      return report_solution();
    const NodeId node = open_.top().node();
    open_.pop();
    nodes_.close(node);
    closed_.push_back(node);
    if (report_.listening()) report_.change(event(EventKind::Expanded, node));
    for (const Edge edge :
         report_.wants_notes() ? space_.edges(node) : space_.promising_edges(node, nodes_))
      relax(node, edge);
    if (goal_ == kNoNode && !open_.settle(nodes_)) fail();
  }

 private:
  // The table marks a node that waits outside the open list. If it is closed, it is set aside.
  // Otherwise it rests: it was closed in an earlier round.
  bool is_set_aside(NodeId node) const { return nodes_.closed(node) && nodes_.marked(node); }

  void relax(NodeId from, const Edge& edge) {
    const Cost g = space_.sum(nodes_.g(from), edge.cost);
    report_.note({EventKind::Considered, kForward, edge.to, from, g});
    if (nodes_.improves(edge.to, g)) return give(edge.to, from, g, space_.h(edge));
    report_.note({EventKind::NoCheaper, kForward, edge.to, from, g, 0, nodes_.g(edge.to)});
  }

  // A node is expanded once a round at the most, so one that is closed must wait for the next.
  void give(NodeId node, NodeId parent, Cost g, Cost h) {
    if (report_.listening())
      report_.change({kind_of_change(node, parent), kForward, node, parent, g, weighted(h)});
    if (space_.is_goal(node) && (goal_ == kNoNode || g < nodes_.g(goal_))) goal_ = node;
    if (!nodes_.closed(node)) return enqueue(node, parent, g, h);
    if (!is_set_aside(node)) set_aside_.push_back(node);
    nodes_.open(node, parent, g, true);
    nodes_.close(node);
  }

  EventKind kind_of_change(NodeId node, NodeId parent) const {
    if (!nodes_.reached(node)) return parent == kNoNode ? EventKind::Started : EventKind::Opened;
    if (nodes_.closed(node)) return EventKind::Retired;
    return nodes_.marked(node) ? EventKind::Reopened : EventKind::Improved;
  }

  void enqueue(NodeId node, NodeId parent, Cost g, Cost h) {
    nodes_.open(node, parent, g);
    open_.push(problem_.ordering.rank(
        node, g, weighted(h), problem_.ordering.tie_break == TieBreak::Name ? node : ++arrivals_));
  }

  // Parents may have improved since a node got its g, so an edge may cost less than the g differ.
  Cost cost_of(const std::vector<NodeId>& route) {
    Cost cost = 0;
    for (std::size_t index = route.size(); index-- > 1;) {
      Cost least = nodes_.g(route[index]) - nodes_.g(route[index - 1]);
      for (const Edge edge : space_.edges(route[index - 1]))
        least = edge.to == route[index] ? std::min(least, edge.cost) : least;
      cost = space_.sum(cost, least);
    }
    return cost;
  }

  [[gnu::noinline]] void report_solution() {
    expands_nothing();
    has_reported_ = true;
    for (; open_.settle(nodes_); nodes_.close(left_open_.back()))
      left_open_.push_back(open_.top().node());
    std::vector<NodeId> route = nodes_.path_to(goal_);
    const Cost cost = cost_of(route);
    // A later round's path can be worse than an earlier one.
    const bool is_better = cost < cost_;
    if (is_better) std::tie(route_, cost_) = std::pair(std::move(route), cost);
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
    Cost least = nodes_.g(goal_);
    for (const auto* list : {&left_open_, &set_aside_}) {
      for (const NodeId node : *list)
        least = std::min(least, space_.sum(nodes_.g(node), space_.h(node)));
    }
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

  [[gnu::noinline]] void lower_weight() {
    expands_nothing();
    has_reported_ = false;
    weight_ = std::max(1.0, weight_ - weight_step_setting().in(problem_.settings));
    for (const NodeId node : closed_) nodes_.open(node, nodes_.parent(node), nodes_.g(node), true);
    closed_.clear();
    begin_round();
    open_again(left_open_, EventKind::Updated);
    if (Annotations* annotations = report_.annotations())
      annotations->say_between_rounds(
          kWeightLowered,
          fmt::format("The weight becomes {:.4g}. The closed nodes keep their g, and may be opened "
                      "again.{}",
                      weight_,
                      set_aside_.empty() ? ""
                                         : fmt::format(" Reopen the {} set aside.",
                                                       counted(set_aside_.size(), "node"))));
    open_again(set_aside_, EventKind::Reopened);
    report_.note({.kind = kWeightLowered});
  }

  void open_again(std::vector<NodeId>& list, EventKind kind) {
    for (const NodeId node : list) {
      enqueue(node, nodes_.parent(node), nodes_.g(node), space_.h(node));
      if (report_.listening()) report_.change_in_bulk(event(kind, node));
    }
    list.clear();
  }

  void begin_round() {
    open_.reset(weighted(space_.usual_cost()));
    if (Annotations* annotations = report_.annotations())
      annotations->begin_phase(fmt::format("weight {:.4g}", weight_));
  }

  Cost weighted(Cost h) const { return Ordering{.weight = weight_}.key(0, h); }

  Event event(EventKind kind, NodeId node) const {
    return {kind, kForward, node, nodes_.parent(node), nodes_.g(node), weighted(space_.h(node))};
  }

  // The bound to report when the least possible cost is 0, so that the ratio is infinite.
  static constexpr double kNoBound = 1e9;

  Access space_;
  NodeTable& nodes_;
  OpenList& open_;
  double weight_;
  std::vector<NodeId> closed_;     // in this round
  std::vector<NodeId> left_open_;  // at the end of a round, best first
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
      .start = start_in_one_loop<AraStar>,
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
