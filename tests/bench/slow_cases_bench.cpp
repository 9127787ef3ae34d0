// The settings that are known to be slow.
#include <fmt/format.h>

#include "bench/benchmarks.hpp"
#include "support/scenes.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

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
  fmt::print("| `ch` | 1000², 10% walls | {:.2f} |\n",
             seconds_to_solve(flood_scene(1000, 1000).grid, {{}, "ch"}));
}

}  // namespace pathscope
