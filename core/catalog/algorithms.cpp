#include "catalog/algorithms.hpp"

#include "base/lookup.hpp"
#include "search/adaptive_theta.hpp"
#include "search/astar.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional_astar.hpp"
#include "search/bidirectional_bfs.hpp"
#include "search/dijkstra.hpp"
#include "search/fringe.hpp"
#include "search/greedy.hpp"
#include "search/greedy_walk.hpp"
#include "search/jps.hpp"
#include "search/lazy_theta.hpp"
#include "search/lazy_theta_p.hpp"
#include "search/lazy_theta_r.hpp"
#include "search/taut.hpp"
#include "search/theta.hpp"

namespace pathscope {

std::span<const Algorithm> algorithms() {
  using By = Ordering::By;
  using enum Promise;
  constexpr unsigned kLikeAStar = kUsesWeight | kUsesTies | kUsesReopen;
  constexpr unsigned kLikeTheta = kUsesWeight | kUsesTies | kNeedsEvenTerrain | kAnyAngle;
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
      {"theta", "Theta*",
       "A* whose parents may be any node in sight. It checks sight for every neighbour.",
       start_theta, theta_code, By::F, NearlyShortest, kLikeTheta},
      {"lazy-theta", "Lazy Theta*",
       "Assumes sight, checks once when a node is taken, and repairs it if blocked.",
       start_lazy_theta, lazy_theta_code, By::F, NearlyShortest, kLikeTheta},
      {"lazy-theta-r", "Lazy Theta*-R",
       "Like Lazy Theta*, but a repaired node goes back in the open list.", start_lazy_theta_r,
       lazy_theta_r_code, By::F, NearlyShortest, kLikeTheta | kPutsBack},
      {"lazy-theta-p", "Lazy Theta*-P",
       "Pessimistic: relaxes like A*, and looks for a shortcut when a node is taken.",
       start_lazy_theta_p, lazy_theta_p_code, By::F, NearlyShortest, kLikeTheta},
      {"adaptive-theta", "Adaptive Theta*", "Lazy in open space and eager in clutter.",
       start_adaptive_theta, adaptive_theta_code, By::F, NearlyShortest, kLikeTheta | kUsesClutter},
      {"taut", "Taut string", "The true shortest path, by A* over the corners of walls.",
       start_taut, taut_code, By::F, Shortest,
       kUsesTies | kNeedsEvenTerrain | kAnyAngle | kGeometric | kDrawsNotes},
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
  if (key == "clutter" && !algorithm.has(kUsesClutter))
    return because("treats all of the map alike");
  if (algorithm.has(kGeometric)) {
    if (key == "heuristic") return because("always estimates by the straight line");
    if (key == "smooth") return because("gives a path that is straight already");
    if (key == "moves" || key == "corners")
      return because("may touch walls, but never passes between two that meet");
  }
  if (key == "diagonal" && algorithm.has(kAnyAngle)) return because("measures true lengths");
  const bool about_diagonals = key == "diagonal" || (key == "corners" && !gives_lines(plan));
  return about_diagonals && !plan.has_diagonals() ? "There are no diagonal moves." : "";
}

std::string why_refused(const Plan& plan, bool has_terrain) {
  const Algorithm& algorithm = find_algorithm(plan.algorithm);
  if (!has_terrain || (!algorithm.has(kNeedsEvenTerrain) && !plan.smooth)) return {};
  return fmt::format("{} needs all free cells to cost the same, and this map has terrain costs",
                     algorithm.has(kNeedsEvenTerrain) ? algorithm.label : "Smoothing");
}

Plan effective(Plan plan) {
  const Algorithm& algorithm = find_algorithm(plan.algorithm);
  if (!algorithm.uses_heuristic()) plan.heuristic = "zero";
  if (!algorithm.has(kUsesWeight)) plan.weight = 1;
  if (!algorithm.has(kUsesReopen)) plan.reopen = false;
  if (algorithm.has(kAnyAngle)) plan.diagonal = Diagonal::RootTwo;
  if (algorithm.has(kGeometric)) {
    plan.moves = Moves::Eight;
    plan.corners = Corners::Touch;
    plan.heuristic = "euclidean";
    plan.smooth = false;
  }
  return plan;
}

bool gives_lines(const Plan& plan) {
  return plan.smooth || find_algorithm(plan.algorithm).has(kAnyAngle);
}

}  // namespace pathscope
