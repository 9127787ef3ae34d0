// Lazy Theta*-P, pessimistic: relax as A* does, and look for the grandparent when a node is taken.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"

namespace pathscope {
namespace {

class LazyThetaP : public AnyAngle {
 public:
  explicit LazyThetaP(const Problem& problem) : AnyAngle(problem) {}

 private:
  [[gnu::flatten]] NodeId take() final {
    const NodeId node = frontier_.take_best();
    const NodeId grandparent = node == start_ ? kNoNode : nodes_.parent(nodes_.parent(node));
    if (grandparent == kNoNode) return node;
    const Cost g = check_sight(grandparent, node, nodes_.g(node));
    if (g != kInfiniteCost && (!graph_.has_terrain() || is_no_dearer(g, nodes_.g(node))))
      frontier_.change_parent(EventKind::Updated, node, grandparent, g);
    return node;
  }

  [[gnu::flatten]] void expand(NodeId node) final {
    for (const Edge edge : frontier_.edges(node)) frontier_.relax(node, edge);
  }
};

}  // namespace

AlgorithmInfo lazy_theta_p_info() {
  using enum EventKind;
  return like_theta(
      {.id = "lazy-theta-p",
       .label = "Lazy Theta*-P",
       .summary = "Opens nodes as A* does, and looks for a shortcut when it takes a node.",
       .family = Family::AnyAngle,
       .start = make_search<InOneLoop<LazyThetaP>>,
       .describe = describe_lazy,
       .pseudocode = {
           {"open the start, with g = 0", {Started}},
           {"while open is not empty:"},
           {"  take n, of lowest f; check its grandparent", {SightClear, SightBlocked}},
           {"  if in sight and no costlier: make it the parent", {Updated}},
           {"  close n", {Expanded}},
           {"  if n is the goal: return its path", {NotGoal, Found}},
           {"  for each neighbour m of n:", {Considered}},
           {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
           {"    open m, with that g and parent n", {Opened, Improved}},
           {"return no path", {Exhausted}},
       }});
}

}  // namespace pathscope
