// Depth-first search: expand the node that was found last. It goes on until it is stuck, and then
// backs up.
#include <ranges>

#include "search/each_algorithm.hpp"
#include "search/engine/space_access.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

// It visits nodes in the order of the recursive version. Its g is the depth.
class DepthFirst final : public Search {
 public:
  explicit DepthFirst(const Problem& problem)
      : Search(problem), space_(problem), nodes_(space_.empty_table(kForward)) {
    push(EventKind::Started, space_.first(), kNoNode, 0);
  }

 private:
  void step() override {
    const NodeId node = stack_.back();
    nodes_.close(node);
    report_.change({EventKind::Expanded, kForward, node, nodes_.parent(node), nodes_.g(node)});
    if (reached_goal(space_, node, nodes_)) return;

    // The first neighbour goes on last, so that it is visited first.
    const Cost depth = nodes_.g(node) + kUnitCost;
    for (const Edge edge : space_.edges(node) | std::views::reverse) {
      report_.note({EventKind::Considered, kForward, edge.to, node, depth});
      if (nodes_.closed(edge.to)) {
        report_.note({EventKind::IsClosed, kForward, edge.to, node});
      } else {
        push(nodes_.reached(edge.to) ? EventKind::Updated : EventKind::Opened, edge.to, node,
             depth);
        if (generated_goal(space_, edge.to, nodes_)) return;
      }
    }
    // That takes off `node` itself, and the entries of nodes that were moved up and visited since.
    while (!stack_.empty() && nodes_.closed(stack_.back())) stack_.pop_back();
    if (stack_.empty()) fail();
  }

  void push(EventKind kind, NodeId node, NodeId parent, Cost depth) {
    nodes_.open(node, parent, depth);
    stack_.push_back(node);
    report_.change({kind, kForward, node, parent, depth});
  }

  SpaceAccess space_;
  NodeTable& nodes_;
  std::vector<NodeId> stack_;
};

std::string describe_dfs(const SentenceContext& context, const Event& event) {
  if (event.kind != EventKind::Updated) return {};
  return fmt::format("Move {} to the top of the stack, now with parent {}.",
                     context.name(event.node), context.name(event.parent));
}

std::string with_nodes_moved_up(const SentenceContext& context, const std::string& usual) {
  int moved = 0;
  for (EventId id = context.log.end_of(context.step - 1) + 1; id <= context.id; ++id)
    moved += context.log.event(id).kind == EventKind::Updated;
  if (context.log.record(context.id).is_expansion())
    return "It has no neighbour left to visit, so the search backs up.";
  return moved == 0 ? usual
                    : fmt::format("{} It moves {} to the top of the stack.", usual,
                                  counted(moved, "waiting node"));
}

}  // namespace

AlgorithmInfo dfs_info() {
  using enum EventKind;
  return {.id = "dfs",
          .label = "Depth-first",
          .summary = "Goes on from the newest node until it is stuck, and then backs up.",
          .family = Family::Uninformed,
          .start = make_search<DepthFirst>,
          .guarantee =
              [](const GuaranteeContext&) {
                return unbounded_because(
                    "It finds a path if there is one, but takes the first that it comes to.");
              },
          .settings = {"search", "goal_test"},
          .open_list = kNewestFirst,
          .describe = describe_dfs,
          .describe_step = with_nodes_moved_up,
          .rules_by_hand =
              "Every neighbour that is not closed goes on top of the stack, the first one last. "
              "One that lay deeper in the stack moves up, and gets the new parent and depth.",
          .pseudocode = {
              {"push the start", {Started}},
              {"while the stack is not empty:"},
              {"  pop n, and close it", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each neighbour m of n, last first:", {Considered}},
              {"    if m is closed: skip m", {IsClosed}},
              {"    put m on top, with parent n", {Opened, Updated}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
