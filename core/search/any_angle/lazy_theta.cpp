// Lazy Theta*: assume line of sight to the parent, and check it when the node is taken from open.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"

namespace pathscope {
namespace {

class LazyTheta : public AnyAngle {
 public:
  explicit LazyTheta(const Problem& problem) : AnyAngle(problem) {}

 private:
  [[gnu::flatten]] NodeId take() final {
    const NodeId node = frontier_.take_best();
    verify(node);
    return node;
  }

  [[gnu::flatten]] void expand(NodeId node) final { relax_all_assuming(node); }
};

}  // namespace

AlgorithmInfo lazy_theta_info() {
  using enum EventKind;
  return like_theta(
      {.id = "lazy-theta",
       .label = "Lazy Theta*",
       .summary = "Assumes sight, checks once when a node is taken, and repairs it if blocked.",
       .family = Family::AnyAngle,
       .start = make_search<InOneLoop<LazyTheta>>,
       .describe = describe_lazy,
       .pseudocode = {
           {"open the start, with g = 0", {Started}},
           {"while open is not empty:"},
           {"  take n, of lowest f; check its parent", {SightClear, SightBlocked}},
           {"  if that was wrong: take the best true parent", {Repaired}},
           {"  close n", {Expanded}},
           {"  if n is the goal: return its path", {NotGoal, Found}},
           {"  for each neighbour m not closed:", {Considered, IsClosed}},
           {"    if no cheaper from parent(n): skip m", {NoCheaper}},
           {"    open m, assuming parent(n) sees it", {Opened, Improved}},
           {"return no path", {Exhausted}},
       }});
}

}  // namespace pathscope
