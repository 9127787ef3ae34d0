#include "catalog/algorithms.hpp"

#include "base/lookup.hpp"
#include "search/astar.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional_astar.hpp"
#include "search/bidirectional_bfs.hpp"
#include "search/dijkstra.hpp"
#include "search/fringe.hpp"
#include "search/greedy.hpp"
#include "search/greedy_walk.hpp"
#include "search/jps.hpp"

namespace pathscope {

std::span<const Algorithm> algorithms() {
  using By = Ordering::By;
  using enum Promise;
  constexpr unsigned kLikeAStar = kUsesWeight | kUsesTies | kUsesReopen;
  static const std::vector<Algorithm> table = {
      {"bfs", "Breadth-first", "Spreads one step at a time, and never looks at what a step costs.",
       start_bfs, bfs_code, By::Arrival, FewestSteps},
      {"bidirectional-bfs", "Bidirectional BFS", "Spreads from both ends until the waves meet.",
       start_bidirectional_bfs, bidirectional_bfs_code, By::Arrival, FewestSteps},
      {"dijkstra", "Dijkstra", "Expands the node that is cheapest to reach, in every direction.",
       start_dijkstra, dijkstra_code, By::G, Shortest, kUsesTies},
      {"greedy", "Greedy best-first", "Expands the node that looks nearest to the goal.",
       start_greedy, greedy_code, By::H, SomePath, kUsesTies},
      {"greedy-walk", "Greedy walk",
       "Steps to the unvisited neighbour nearest the goal, and never goes back.", start_greedy_walk,
       greedy_walk_code, By::H, Nothing},
      {"astar", "A*", "Expands the node with the lowest cost so far plus estimate to go.",
       start_astar, astar_code, By::F, Shortest, kLikeAStar},
      {"bidirectional-astar", "Bidirectional A*",
       "Runs A* from both ends, until no better meeting is possible.", start_bidirectional_astar,
       bidirectional_astar_code, By::F, Shortest, kLikeAStar},
      {"fringe", "Fringe search",
       "Sweeps an unsorted list again and again under a rising limit on f.", start_fringe,
       fringe_code, By::Sweep, Shortest, kUsesWeight | kUsesReopen | kBoundNeedsReopen},
      {"jps", "Jump point search",
       "A* that scans across open ground and opens only the cells where a path may turn.",
       start_jps, jps_code, By::F, Shortest,
       kLikeAStar | kNeedsEvenTerrain | kDrawsNotes | kWeightVoidsBound},
  };
  return table;
}

const Algorithm& find_algorithm(std::string_view id) {
  return find_row(algorithms(), id, "algorithm");
}

std::string why_unused(const Plan& plan, std::string_view key) {
  const Algorithm& algorithm = find_algorithm(plan.algorithm);
  const auto because = [&](const char* reason) {
    return fmt::format("{} {}.", algorithm.label, reason);
  };
  if (key == "heuristic" && !algorithm.uses_heuristic()) return because("uses no heuristic");
  if (key == "weight" && !algorithm.has(kUsesWeight)) return because("does not weigh g against h");
  if (key == "tie_break" && !algorithm.has(kUsesTies)) return because("keeps no sorted list");
  if (key == "reopen" && !algorithm.has(kUsesReopen))
    return because("never returns to a closed node");
  if ((key == "corners" || key == "diagonal") && !plan.has_diagonals())
    return "There are no diagonal moves.";
  return {};
}

std::string why_refused(const Algorithm& algorithm, bool has_terrain) {
  if (has_terrain && algorithm.has(kNeedsEvenTerrain)) {
    return fmt::format("{} needs all free cells to cost the same, and this map has terrain costs",
                       algorithm.label);
  }
  return {};
}

}  // namespace pathscope
