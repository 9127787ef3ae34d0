// Bidirectional A* (Pohl, 1971): one search from each end, taking turns.
#include "search/each_algorithm.hpp"
#include "search/engine/move_frontier.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

// The best joined path, g, may still be beaten: the bound is `against`.
constexpr EventKind kNotProven = own_note(0);

template <class AnyFrontier>
class BidirectionalAStar : public Search {
 public:
  explicit BidirectionalAStar(const Problem& problem)
      : Search(problem),
        forward_(problem),
        backward_(problem, Direction::Backward),
        blind_(!problem.has_heuristic() || problem.ordering.weight == 0) {}

 protected:
  void step() override {
    outcome_.expanded % 2 == 0 ? expand(forward_, backward_) : expand(backward_, forward_);
  }

 private:
  void expand(AnyFrontier& side, const AnyFrontier& other) {
    const NodeId node = side.take_best();
    side.close(node);
    if (outcome_.expanded == 0) try_meeting(node, other);  // the start may be the goal
    for (const Edge edge : side.edges(node)) {
      if (side.relax(node, edge)) try_meeting(edge.to, other);
    }

    // The first meeting need not be the best. Go on until no open node could lead to a better one.
    if (meeting_ == kNoNode) {
      if (side.empty()) fail();
    } else if (const Cost bound = side.empty() ? kInfiniteCost : lower_bound(); best_ <= bound) {
      succeed(joined_path(forward_.nodes(), backward_.nodes(), meeting_));
    } else {
      report_.note({.kind = kNotProven, .node = meeting_, .g = best_, .against = bound});
    }
  }

  void try_meeting(NodeId node, const AnyFrontier& other) {
    if (!other.nodes().reached(node)) return;
    const Cost cost = forward_.g(node) + backward_.g(node);
    if (cost >= best_) return;
    best_ = cost;
    meeting_ = node;
    report_.note({.kind = EventKind::Met, .node = node, .g = cost});
  }

  // Each side's lowest f bounds a whole path. With no heuristic it bounds only that side's half.
  Cost lower_bound() {
    const Cost ahead = forward_.lowest_key();
    const Cost behind = backward_.lowest_key();
    return blind_ ? ahead + behind : std::max(ahead, behind);
  }

  AnyFrontier forward_;
  AnyFrontier backward_;
  bool blind_;
  Cost best_ = kInfiniteCost;
  NodeId meeting_ = kNoNode;
};

std::string describe_bidirectional_astar(const SentenceContext& context, const Event& event) {
  if (event.kind == EventKind::Met) return join_sentence(context.name(event.node), event.g);
  if (event.kind == kNotProven)
    return fmt::format("The best join costs {}, but the open nodes might give {}. Go on.",
                       cost_text(event.g), cost_text(event.against));
  return event.kind == EventKind::Found
             ? "The two searches have met, and their halves join into the path."
             : "";
}

}  // namespace

AlgorithmInfo bidirectional_astar_info() {
  using enum EventKind;
  return {.id = "bidirectional-astar",
          .label = "Bidirectional A*",
          .summary = "Runs A* from both ends, until no better meeting is possible.",
          .family = Family::Informed,
          .start = start_on_moves<BidirectionalAStar>,
          .space = NeededSpace::WithPredecessors,
          .is_best_first = true,
          .guarantee = by_estimating,
          .settings = {"heuristic", "weight", "tie_break", "reopen"},
          .lanes = {"forward", "backward"},
          .describe = describe_bidirectional_astar,
          .blames_heuristic = true,
          .pseudocode = {
              {"open the start; open the goal backward", {Started}},
              {"while neither is empty, in turns:"},
              {"  close n, this side's node of lowest f", {Expanded}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if g(n) + cost ≥ g(m): skip m", {NoCheaper}},
              {"    if closed, and no reopening: skip m", {KeptClosed}},
              {"    open m, with that g and parent n", {Opened, Improved, Reopened}},
              {"    if both know m: keep the best join", {Met}},
              {"  if no open node can beat it: return it", {kNotProven, Found}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
