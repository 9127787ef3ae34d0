// Breadth-first search from both ends, a whole level at a time.
#include "search/each_algorithm.hpp"
#include "search/engine/bfs_queue.hpp"
#include "search/engine/space_access.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

template <class Access>
class BidirectionalBfs final : public Search {
 public:
  explicit BidirectionalBfs(const Problem& problem)
      : Search(problem),
        ahead_(problem),
        behind_(problem, Direction::Backward),
        forward_(ahead_.empty_table(kForward), ahead_.first(), kForward, report_),
        backward_(behind_.empty_table(kBackward), behind_.first(), kBackward, report_) {}

 private:
  void step() override {
    // A side finishes its level before the other moves. Taking turns node by node could make the
    // first meeting one step too long.
    BfsQueue& side = forward_.next_depth() <= backward_.next_depth() ? forward_ : backward_;
    const NodeId node = side.take_oldest();
    if (met_at(node)) return;  // only when the start is the goal
    for (const Edge edge : (&side == &forward_ ? ahead_ : behind_).edges(node)) {
      if (side.discover(node, edge.to) && met_at(edge.to)) return;
    }
    if (side.empty()) fail();
  }

  bool met_at(NodeId node) {
    if (!forward_.nodes().reached(node) || !backward_.nodes().reached(node)) return false;
    report_.note({.kind = EventKind::Met,
                  .node = node,
                  .g = forward_.nodes().g(node) + backward_.nodes().g(node)});
    succeed(joined_path(forward_.nodes(), backward_.nodes(), node));
    return true;
  }

  Access ahead_;
  Access behind_;
  BfsQueue forward_;
  BfsQueue backward_;
};

std::string describe_bidirectional_bfs(const SentenceContext& context, const Event& event) {
  if (event.kind == EventKind::Met)
    return fmt::format("Both searches know {}. Joined there, the path has {}.",
                       context.name(event.node), counted(event.g / kUnitCost, "move"));
  return event.kind == EventKind::Found
             ? "The two searches have met, and their halves join into the path."
             : "";
}

}  // namespace

AlgorithmInfo bidirectional_bfs_info() {
  using enum EventKind;
  return {.id = "bidirectional-bfs",
          .label = "Bidirectional BFS",
          .summary = "Searches breadth-first from both ends, until the two searches meet.",
          .family = Family::Uninformed,
          .start = start_on_any_space<BidirectionalBfs>,
          .space = NeededSpace::WithPredecessors,
          .guarantee = by_counting_steps,
          .open_list = kOldestFirst,
          .lanes = {"forward", "backward"},
          .describe = describe_bidirectional_bfs,
          .pseudocode = {
              {"queue the start; queue the goal backward", {Started}},
              {"while neither queue is empty:"},
              {"  take n from the shallower queue", {Expanded}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if this side has seen m: skip m", {AlreadySeen}},
              {"    queue m, with parent n", {Opened}},
              {"    if the other side has seen m:", {Met}},
              {"      return the two halves, joined", {Found}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
