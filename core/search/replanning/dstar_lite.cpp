// D* Lite (Koenig and Likhachev, 2002): searches from the goal, and after a change repairs only the
// costs that it has made wrong.
#include <utility>

#include "search/each_algorithm.hpp"
#include "search/replanning/replanner.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

class DStarLite final : public Replanner {
 public:
  explicit DStarLite(const Problem& problem) : Replanner(problem), keyed_from_(agent_) {
    update(query_.goal);
  }

 private:
  // g is the cost to the goal as last settled; rhs is what the neighbours' g now make it.
  struct Node {
    Cost g = kInfiniteCost;
    Cost rhs = kInfiniteCost;
    std::optional<Rank> queued = {};
  };

  Node& at(Cell cell) { return nodes_[graph_.node(cell)]; }
  Cost g(Cell cell) const {
    const auto found = nodes_.find(graph_.node(cell));
    return found == nodes_.end() ? kInfiniteCost : found->second.g;
  }

  // `drift_` is the paper's k_m. Adding it saves lowering every queued key when the agent moves.
  Cost estimate(Cell cell) const { return map_.estimate(keyed_from_, cell) + drift_; }
  Rank key(Cell cell) {
    return problem_.ordering.rank(graph_.node(cell), std::min(at(cell).g, at(cell).rhs),
                                  estimate(cell), 0);
  }

  // The cheapest way on from `cell`, and its first move.
  std::pair<Cost, Cell> best_move(Cell cell) const {
    std::pair best = {kInfiniteCost, cell};
    for (const Cell step : kDirections) {
      const Cost cost = map_.cost(cell, cell + step);
      if (cost < kInfiniteCost && cost + g(cell + step) < best.first)
        best = {cost + g(cell + step), cell + step};
    }
    return best;
  }

  void update(Cell cell) {
    if (!map_.grid().contains(cell)) return;
    Node& node = at(cell);
    const Cost rhs = cell == query_.goal ? 0 : best_move(cell).first;
    if (std::exchange(node.rhs, rhs) != rhs || node.queued.has_value() == (node.g == rhs))
      queue(cell);
  }

  void update_round(Cell cell) {
    update(cell);
    for (const Cell step : kDirections) update(cell + step);
  }

  // A node is in the queue exactly when its g and its rhs differ.
  void queue(Cell cell) {
    Node& node = at(cell);
    const bool was_queued = node.queued && open_.erase(*node.queued) > 0;
    node.queued = node.g != node.rhs ? std::optional(key(cell)) : std::nullopt;
    if (node.queued) open_.insert(*node.queued);
    report(!node.queued                         ? EventKind::Retired
           : cell == query_.goal && !was_queued ? EventKind::Started
           : was_queued                         ? EventKind::Improved
                                                : EventKind::Opened,
           cell);
  }

  // The event's g is the lower of g and rhs, as that makes the key. See g_and_rhs().
  void report(EventKind kind, Cell cell) {
    const Node& node = at(cell);
    const Cost lower = std::min(node.g, node.rhs);
    report_.change({kind, kForward, graph_.node(cell), kNoNode, lower == kInfiniteCost ? 0 : lower,
                    estimate(cell), std::max(node.g, node.rhs), node.g < node.rhs});
  }

  bool ready() override {
    return open_.empty() || (!(*open_.begin() < key(agent_)) && at(agent_).g == at(agent_).rhs);
  }

  void think() override {
    Cell cell = graph_.cell(open_.begin()->node());
    for (; *open_.begin() < key(cell); cell = graph_.cell(open_.begin()->node())) queue(cell);
    Node& node = at(cell);
    open_.erase(*std::exchange(node.queued, std::nullopt));
    node.g = node.g > node.rhs ? node.rhs : kInfiniteCost;
    report(EventKind::Expanded, cell);
    repaired_.push_back(cell);
    update_round(cell);
  }

  void notice(const std::vector<Cell>& changed) override {
    drift_ += map_.estimate(keyed_from_, agent_);
    keyed_from_ = agent_;
    // Only the cells of the coming repair stay shaded.
    for (const Cell cell : std::exchange(repaired_, {})) {
      if (!at(cell).queued) report(EventKind::Retired, cell);
    }
    // Cheaper terrain than any before lowers every estimate, and no queued key may be too high.
    if (std::exchange(keyed_by_, map_.cheapest()) != map_.cheapest()) {
      for (const Rank rank : std::vector(open_.begin(), open_.end()))
        queue(graph_.cell(rank.node()));
    }
    for (const Cell cell : changed) update_round(cell);
  }

  Path plan() const override {
    if (g(agent_) == kInfiniteCost) return {};
    Path path = {centre(agent_)};
    for (Cell cell = agent_; cell != query_.goal;)
      path.push_back(centre(cell = best_move(cell).second));
    return path;
  }

  std::unordered_map<NodeId, Node> nodes_;
  std::set<Rank> open_;
  Cell keyed_from_;
  Terrain keyed_by_ = map_.cheapest();
  Cost drift_ = 0;
  std::vector<Cell> repaired_;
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
