// Theta*: on relaxing a neighbour, check sight from the current node's parent, and use it if clear.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"

namespace pathscope {
namespace {

class Theta : public AnyAngle {
 public:
  explicit Theta(const Problem& problem) : AnyAngle(problem) {}

 private:
  [[gnu::flatten]] void expand(NodeId node) final {
    MoveMask ways = kAllMoves;
    // A neighbour with the same parent was in sight of it before, and would get the same g again.
    if (skips_siblings_) {
      ways = ~nodes_.moves_to_siblings(node, width_);
      outcome_.sight_checks +=
          std::popcount(graph_.moves(node) & nodes_.unclosed_moves(node, width_) & ~ways);
    }
    for (const Edge edge : open_edges(node, ways)) relax_checking(node, edge);
  }

  const bool skips_siblings_ = !report_.listening() && siblings_gain_nothing();
};

}  // namespace

AlgorithmInfo theta_info() {
  using enum EventKind;
  return like_theta(
      {.id = "theta",
       .label = "Theta*",
       .summary = "A* whose parents may be any node in sight. It checks sight for every neighbour.",
       .family = Family::AnyAngle,
       .start = make_search<InOneLoop<Theta>>,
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
