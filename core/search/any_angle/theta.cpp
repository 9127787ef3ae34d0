// Theta*: on relaxing a neighbour, check sight from the current node's parent, and use it if clear.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"

namespace pathscope {
namespace {

class Theta final : public AnyAngle {
 public:
  explicit Theta(const Problem& problem) : AnyAngle(problem) {}

 private:
  void expand(NodeId node) override {
    for (const Edge edge : open_edges(node)) relax_checking(node, edge);
  }
};

}  // namespace

AlgorithmInfo theta_info() {
  using enum EventKind;
  return like_theta(
      {.id = "theta",
       .label = "Theta*",
       .summary = "A* whose parents may be any node in sight. It checks sight for every neighbour.",
       .family = Family::AnyAngle,
       .start = make_search<Theta>,
       .pseudocode = {
           {"open the start, with g = 0", {Started}},
           {"while open is not empty:"},
           {"  close n, the open node of lowest f", {Expanded}},
           {"  if n is the goal: return its path", {NotGoal, Found}},
           {"  for each neighbour m not closed:", {Considered, IsClosed}},
           {"    if in sight and no costlier: p ← parent(n)", {SightClear}},
           {"    otherwise: p ← n", {SightBlocked}},
           {"    if g(p) + distance ≥ g(m): skip m", {NoCheaper}},
           {"    open m, with that g and parent p", {Opened, Improved}},
           {"return no path", {Exhausted}},
       }});
}

}  // namespace pathscope
