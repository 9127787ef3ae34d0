// Other plans against our own A* and Dijkstra, and the settings that are known to be slow.
#include <fmt/format.h>

#include "bench/benchmarks.hpp"
#include "support/scenes.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

// The time of the first planner over that of the second.
double time_ratio(const PreparedMap& one, const PreparedMap& other,
                  const std::vector<Query>& queries) {
  const auto [first, second] = race([&] { return solving_seconds(one, queries, 1); },
                                    [&] { return solving_seconds(other, queries, 1); });
  return first / second;
}

PaneSettings hpa_with(int cluster) {
  PaneSettings settings = {{}, "hpa"};
  settings.cluster = cluster;
  return settings;
}

double seconds_to_solve(const Grid& grid, const PaneSettings& settings) {
  const Query corners = {{0, 0}, {grid.width() - 1, grid.height() - 1}};
  return best_seconds([&] { solving_seconds(PreparedMap(grid, settings), {corners}, 1); }, 1);
}

}  // namespace

void bench_prepared() {
  fmt::print(
      "| Map | Preparing `jps-plus`, in Dijkstra queries | Preparing `hpa` | Speed of `hpa`, A* = "
      "1 |\n|---|--:|--:|--:|\n");
  std::vector<double> gains;
  for (const BenchMap& map : bench_maps(50)) {
    const double query = solving_seconds(PreparedMap(map.grid, {{}, "dijkstra"}), map.queries, 1) /
                         static_cast<double>(map.queries.size());
    const auto preparing = [&](const PaneSettings& settings) {
      return best_seconds([&] { const PreparedMap planner(map.grid, settings); }) / query;
    };
    const PaneSettings hpa =
        hpa_with(std::max(8, std::max(map.grid.width(), map.grid.height()) / 20));
    const double gain =
        time_ratio(PreparedMap(map.grid, {}), PreparedMap(map.grid, hpa), map.queries);
    if (map.grid.cell_count() >= 512 * 512) gains.push_back(gain);
    fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} |\n", map.name, preparing({{}, "jps-plus"}),
               preparing(hpa), gain);
  }
  fmt::print("| Geometric mean, from 512² up | | | {} |\n", in_bold(geometric_mean(gains)));
}

void bench_typed() {
  std::vector<double> ratios;
  for (const BenchMap& map : bench_maps(50)) {
    const PreparedMap typed(map.grid,
                            pane_of("astar", "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)"));
    ratios.push_back(time_ratio(typed, PreparedMap(map.grid, {}), map.queries));
  }
  fmt::print("Typed against named: {} times as long, from {:.2f} to {:.2f} by map.\n",
             in_bold(geometric_mean(ratios)), std::ranges::min(ratios), std::ranges::max(ratios));
}

void bench_slow_cases() {
  PaneSettings sensing = {{}, "dstar-lite"};
  sensing.sensor = 200;
  fmt::print("| Plan | Map | Seconds |\n|---|---|--:|\n");
  fmt::print("| `dstar-lite`, `sensor=200` | 32768 by 1 | {:.2f} |\n",
             seconds_to_solve(Grid(32768, 1), sensing));
  fmt::print("| `hpa`, `cluster=256` | 1000², empty | {:.2f} |\n",
             seconds_to_solve(Grid(1000, 1000), hpa_with(256)));
  fmt::print("| `hpa`, `cluster=256` | 1000², 10% walls | {:.2f} |\n",
             seconds_to_solve(flood_scene(1000, 1000).grid, hpa_with(256)));
}

}  // namespace pathscope
