// Greedy best-first search: expand the open node with the lowest h, and ignore g.
#include "search/each_algorithm.hpp"
#include "search/engine/frontier.hpp"

namespace pathscope {
namespace {

template <class Access>
class Greedy final : public Search {
 public:
  explicit Greedy(const Problem& problem) : Search(problem), frontier_(problem) {}

 private:
  void step() override {
    const NodeId node = frontier_.take_best();  // the lowest h
    frontier_.close(node);
    if (reached_goal(frontier_, node, frontier_.nodes())) return;
    for (const Edge edge : frontier_.space().edges(node)) {
      const Cost g = frontier_.sum(frontier_.g(node), edge.cost);
      frontier_.note(EventKind::Considered, edge.to, node, g);
      if (frontier_.nodes().reached(edge.to)) {
        frontier_.note(EventKind::AlreadySeen, edge.to, node);
      } else {
        frontier_.open(edge, node, g);
        if (generated_goal(frontier_, edge.to, frontier_.nodes())) return;
      }
    }
    if (frontier_.empty()) fail();
  }

  Frontier<Access> frontier_;
};

}  // namespace

AlgorithmInfo greedy_info() {
  using enum EventKind;
  return {.id = "greedy",
          .label = "Greedy best-first",
          .summary = "Expands the node with the lowest h: the one that looks nearest to the goal.",
          .family = Family::Informed,
          .start = start_on_any_space<Greedy>,
          .is_best_first = true,
          .guarantee =
              [](const GuaranteeContext&) {
                return unbounded_because(
                    "It finds a path if there is one, but ignores the cost so far.");
              },
          .settings = {"heuristic", "tie_break", "search", "goal_test"},
          .open_list = kLowestHFirst,
          .blames_heuristic = true,
          .pseudocode = {
              {"open the start", {Started}},
              {"while open is not empty:"},
              {"  close n, the open node of lowest h", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if m was seen before: skip m", {AlreadySeen}},
              {"    open m, with parent n", {Opened}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
