#include "catalog/algorithms.hpp"

#include "base/lookup.hpp"
#include "catalog/textbook.hpp"
#include "search/any_angle/adaptive_theta.hpp"
#include "search/any_angle/lazy_theta.hpp"
#include "search/any_angle/lazy_theta_p.hpp"
#include "search/any_angle/lazy_theta_r.hpp"
#include "search/any_angle/taut.hpp"
#include "search/any_angle/theta.hpp"
#include "search/hierarchical/coarse_to_fine.hpp"
#include "search/hierarchical/hpa.hpp"
#include "search/informed/ara_star.hpp"
#include "search/informed/astar.hpp"
#include "search/informed/bidirectional_astar.hpp"
#include "search/informed/fringe.hpp"
#include "search/informed/greedy.hpp"
#include "search/informed/greedy_walk.hpp"
#include "search/informed/ida_star.hpp"
#include "search/jump_points/jps.hpp"
#include "search/jump_points/jps_plus.hpp"
#include "search/replanning/dstar_lite.hpp"
#include "search/replanning/local_repair.hpp"
#include "search/sampling/prm.hpp"
#include "search/sampling/rrt.hpp"
#include "search/sampling/rrt_connect.hpp"
#include "search/sampling/rrt_star.hpp"
#include "search/uninformed/bfs.hpp"
#include "search/uninformed/bidirectional_bfs.hpp"
#include "search/uninformed/depth_limited.hpp"
#include "search/uninformed/dfs.hpp"
#include "search/uninformed/dijkstra.hpp"
#include "search/uninformed/iterative_deepening.hpp"
#include "traces/trace_player.hpp"

namespace pathscope {

std::span<const AlgorithmInfo> algorithms() {
  // clang-format off
  static const std::vector<AlgorithmInfo> rows = {
      bfs_info(),
      bidirectional_bfs_info(),
      dijkstra_info(),
      dfs_info(),
      depth_limited_info(),
      iterative_deepening_info(),
      greedy_info(),
      greedy_walk_info(),
      astar_info(),
      bidirectional_astar_info(),
      ida_star_info(),
      ara_star_info(),
      fringe_info(),
      jps_info(), jps_plus_info(),
      theta_info(),
      lazy_theta_info(),
      lazy_theta_r_info(),
      lazy_theta_p_info(),
      adaptive_theta_info(),
      taut_info(),
      hpa_info(),
      coarse_to_fine_info(),
      dstar_lite_info(),
      local_repair_info(),
      prm_info(), rrt_info(), rrt_connect_info(), rrt_star_info(),
  };
  // clang-format on
  return rows;
}

const AlgorithmInfo& find_algorithm(std::string_view id) {
  const std::string wanted = lower_case(trim(id));
  for (const AlgorithmInfo& row : algorithms()) {
    if (contains(row.other_ids, wanted)) return row;
  }
  return find_row(algorithms(), id, "algorithm");
}

const AlgorithmInfo& algorithm_of(const PaneSettings& settings) {
  if (const AlgorithmInfo* player = player_of(settings)) return *player;
  const AlgorithmInfo& row = find_algorithm(settings.algorithm);
  const int choice = static_cast<int>(settings.search) + 2 * static_cast<int>(settings.goal_test);
  if (choice == 0 || !row.uses("search")) return row;
  static const auto variants = [] {
    std::vector<std::array<AlgorithmInfo, 3>> all;
    for (const AlgorithmInfo& each : algorithms())
      all.push_back({with_choices(each, SearchKind::Tree, GoalTest::OnExpanding),
                     with_choices(each, SearchKind::Graph, GoalTest::OnGenerating),
                     with_choices(each, SearchKind::Tree, GoalTest::OnGenerating)});
    return all;
  }();
  return variants[&row - algorithms().data()][choice - 1];
}

const char* family_label(Family family) {
  constexpr std::array kLabels = {"Without a heuristic", "With a heuristic", "At any angle",
                                  "On two levels",       "Replanning",       "By random samples"};
  return kLabels.at(static_cast<std::size_t>(family));
}

}  // namespace pathscope
