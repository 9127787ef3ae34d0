// Dijkstra's algorithm (1959): expand the open node with the lowest g.
#include "search/each_algorithm.hpp"

namespace pathscope {

AlgorithmInfo dijkstra_info() {
  using enum EventKind;
  return {
      .id = "dijkstra",
      .label = "Dijkstra",
      .summary =
          "Expands the node with the lowest cost so far, g. Also called uniform-cost search.",
      .family = Family::Uninformed,
      .other_ids = {"uniform-cost", "ucs"},
      .also_called = "Uniform cost",
      // It is A* with h = 0, which is what an algorithm gets that uses no heuristic.
      .start = start_astar,
      .is_best_first = true,
      .guarantee =
          [](const GuaranteeContext&) {
            return shortest_because("It closes nodes in order of their true cost from the start.");
          },
      .settings = {"tie_break", "search", "goal_test"},
      .open_list = kLowestGFirst,
      .pseudocode = {
          {"open the start, with g = 0", {Started}},
          {"while open is not empty:"},
          {"  close n, the open node of lowest g", {Expanded}},
          {"  if n is the goal: return its path", {NotGoal, Found}},
          {"  for each neighbour m of n:", {Considered}},
          {"    if g(n) + cost ≥ g(m): skip m", {NoCheaper}},
          {"    open m, with that g and parent n", {Opened, Improved}},
          {"return no path", {Exhausted}},
      }};
}

}  // namespace pathscope
