// D* Lite (Koenig and Likhachev, 2002): searches from the goal, and after a change repairs only the
// costs that it has made wrong.
#include <utility>

#include "search/each_algorithm.hpp"
#include "search/replanning/replanner.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

// g is a node's cost to the goal as last settled, and rhs is what its neighbours' g now make it. A
// node is in the queue exactly when the two differ.
class DStarLite final : public Replanner {
 public:
  explicit DStarLite(const Problem& problem)
      : Replanner(problem),
        g_(problem.workspace.nodes[kBackward]),
        rhs_(problem.workspace.nodes[kForward]),
        queue_(problem.workspace.open[kForward]),
        estimates_{{map_.estimate_to(agent_), 0}} {
    for (NodeTable* table : {&g_, &rhs_}) table->reset(graph_.node_count(), graph_.grid().width());
    queue_.reset(estimates_.back().formula.longer);
    update(goal_);
  }

 private:
  // `drift` is the paper's k_m. Adding it saves lowering every queued key when the agent moves.
  struct Estimate {
    Formula formula;
    Cost drift;

    Cost operator()(Cell cell) const { return formula(cell) + drift; }
  };

  Cost g(NodeId node) const { return g_.reached(node) ? g_.g(node) : kInfiniteCost; }
  Cost rhs(NodeId node) const { return rhs_.reached(node) ? rhs_.g(node) : kInfiniteCost; }
  bool is_queued(NodeId node) const { return rhs_.reached(node) && !rhs_.closed(node); }

  Rank key(NodeId node, const Estimate& estimate) const {
    constexpr Ordering kOrdering = {.tie_break = TieBreak::SmallerG};
    return kOrdering.rank(node, std::min(g(node), rhs(node)), estimate(graph_.cell(node)), 0);
  }
  Rank key(NodeId node) const { return key(node, estimates_.back()); }

  // Drops the entries that a node has left behind when it got another key. False if none is left.
  bool settle() {
    for (; queue_.settle(rhs_); queue_.pop()) {
      const NodeId node = queue_.top().node();
      if (queue_.top() == key(node, estimates_[rhs_.parent(node)])) return true;
    }
    return false;
  }

  // The cheapest way on from `node`, and its first move.
  std::pair<Cost, NodeId> best_move(NodeId node) const {
    std::pair best = {kInfiniteCost, node};
    for (const Edge edge : map_.graph().edges(node)) {
      if (edge.cost + g(edge.to) < best.first) best = {edge.cost + g(edge.to), edge.to};
    }
    return best;
  }

  void update(NodeId node) {
    const Cost best = node == goal_ ? 0 : best_move(node).first;
    if (best != rhs(node) || is_queued(node) == (g(node) == best)) set_rhs(node, best);
  }

  void update_round(Cell cell) {
    update(graph_.node(cell));
    for (const Cell step : kDirections) {
      if (graph_.grid().contains(cell + step)) update(graph_.node(cell + step));
    }
  }

  // Also puts the node in the queue with a fresh key, or takes it out.
  void set_rhs(NodeId node, Cost rhs) {
    const bool was_queued = is_queued(node);
    rhs_.open(node, static_cast<NodeId>(estimates_.size() - 1), rhs);
    if (g(node) == rhs) {
      rhs_.close(node);
    } else {
      queue_.push(key(node));
    }
    if (report_.listening())
      report(!is_queued(node) ? EventKind::Retired
             : was_queued     ? EventKind::Improved
             : node == goal_  ? EventKind::Started
                              : EventKind::Opened,
             node);
  }

  // The event's g is the lower of g and rhs, as that makes the key. See g_and_rhs().
  [[gnu::noinline]] void report(EventKind kind, NodeId node) const {
    const auto [lower, higher] = std::minmax({g(node), rhs(node)});
    report_.change({kind, kForward, node, kNoNode, lower == kInfiniteCost ? 0 : lower,
                    estimates_.back()(graph_.cell(node)), higher, g(node) < rhs(node)});
  }

  bool ready() override {
    const NodeId agent = graph_.node(agent_);
    return !settle() || (g(agent) == rhs(agent) && !(queue_.top() < key(agent)));
  }

  [[gnu::flatten]] void think() override {
    NodeId node = queue_.top().node();
    for (; queue_.top() < key(node); node = queue_.top().node()) {
      set_rhs(node, rhs(node));
      settle();
    }
    queue_.pop();
    rhs_.close(node);
    const bool falls = g(node) > rhs(node);
    g_.open(node, kNoNode, falls ? rhs(node) : kInfiniteCost);
    if (report_.listening()) report(EventKind::Expanded, repaired_.emplace_back(node));
    if (!falls) return update_round(graph_.cell(node));
    // A g that falls can lower an rhs only by way of this node, so no other neighbour is read.
    const GridGraph& graph = map_.graph();
    for (const Edge edge :
         graph.edges(node, rhs_.promising_moves(graph, node), Direction::Backward)) {
      if (rhs_.improves(edge.to, g(node) + edge.cost)) set_rhs(edge.to, g(node) + edge.cost);
    }
  }

  void notice(const std::vector<Cell>& changed) override {
    const Estimate before = estimates_.back();
    const Formula from_agent = map_.estimate_to(agent_);
    estimates_.push_back({from_agent, before.drift + from_agent(before.formula.target)});
    // Only the cells of the coming repair stay shaded.
    for (const NodeId node : std::exchange(repaired_, {})) {
      if (!is_queued(node)) report(EventKind::Retired, node);
    }
    // Cheaper terrain than any before lowers every estimate, and no queued key may be too high.
    if (from_agent.longer != before.formula.longer) renew_all_keys();
    for (const Cell cell : changed) update_round(cell);
  }

  void renew_all_keys() {
    std::vector<NodeId> queued;
    for (; settle(); queue_.pop()) {
      if (queued.empty() || queued.back() != queue_.top().node())
        queued.push_back(queue_.top().node());
    }
    for (const NodeId node : queued) set_rhs(node, rhs(node));
  }

  Path plan() const override {
    NodeId node = graph_.node(agent_);
    if (g(node) == kInfiniteCost) return {};
    Path path = {centre(agent_)};
    while (node != goal_) path.push_back(centre(graph_.cell(node = best_move(node).second)));
    return path;
  }

  NodeTable& g_;
  // Here a node is open while it is queued. Its parent is the number of its key's estimate.
  NodeTable& rhs_;
  OpenList& queue_;
  std::vector<Estimate> estimates_;  // one more for each change of the map
  std::vector<NodeId> repaired_;     // kept only for an observer
};

// An event has the lower of the two in `g`, the higher in `against`, and `assumed` set when g is
// the lower. When both are infinite, only `against` is.
std::pair<Cost, Cost> g_and_rhs(const Event& event) {
  if (!leaves_open(event.kind) && event.against < kInfiniteCost)
    return {event.against, event.against};
  if (event.kind == EventKind::Retired) return {kInfiniteCost, kInfiniteCost};
  if (event.kind == EventKind::Expanded && event.g == 0) return {kInfiniteCost, kInfiniteCost};
  return event.assumed ? std::pair(event.g, event.against) : std::pair(event.against, event.g);
}

std::string describe_dstar_lite(const SentenceContext& context, const Event& event) {
  switch (event.kind) {
    case EventKind::Expanded:
      return fmt::format("Take {}, whose key is lowest: {}. So g becomes {}.",
                         context.name(event.node), context.score(context.before()),
                         context.before().assumed ? "∞ until it is worked out again" : "rhs");
    case EventKind::Opened:
    case EventKind::Improved:
      return fmt::format("Queue {} with the key {}: {}.", context.name(event.node),
                         cost_text(event.g + event.h), context.score(event));
    case EventKind::Retired:
      return fmt::format("{} needs no repair: {}.", context.name(event.node), context.score(event));
    default: return describe_walks_end(context, event);
  }
}

Guarantee dstar_lite_guarantee(const GuaranteeContext& context) {
  return guarantee_without_news(context).value_or(
      Guarantee{"Shortest on the map that it knows",
                "Each plan is shortest on the map as the agent believes it to be. The whole walk "
                "may not be."});
}

}  // namespace

AlgorithmInfo dstar_lite_info() {
  using enum EventKind;
  return like_replanner(
      {.id = "dstar-lite",
       .label = "D* Lite",
       .summary = "Walks to the goal, and repairs its costs when the map changes.",
       .start = make_search<DStarLite>,
       .guarantee = dstar_lite_guarantee,
       .fix_settings =
           [](SearchSettings& settings) {
             settings.heuristic = kAutoHeuristic;
             settings.tie_break = TieBreak::SmallerG;
           },
       .open_list = {.title = "Queue, lowest key first",
                     .by = Ordering::By::F,
                     .key_name = "key",
                     .h_name = "rhs",
                     .own_values = g_and_rhs},
       .describe = describe_dstar_lite,
       .why_no_quiz = "There is no quiz for D* Lite, because its keys change as the agent moves.",
       .pseudocode = {
           {"queue the goal, with rhs = 0", {Started}},
           {"until the agent is at the goal:", {Found}},
           {"  read what has changed", {Replanner::kNoticed}},
           {"  while a queued key is below the agent's:"},
           {"    take n: g ← rhs if lower, or else ∞", {Expanded}},
           {"    for each neighbour m: recompute rhs(m)", {Retired}},
           {"    queue the nodes whose g and rhs differ", {Opened, Improved}},
           {"  if the agent's g is ∞: no path", {Exhausted}},
           {"  move to the neighbour of least cost + g", {Replanner::kMoved}},
       }});
}

}  // namespace pathscope
