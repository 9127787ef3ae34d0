#include <fmt/format.h>

#include "analysis/comparison.hpp"
#include "analysis/maps/map_comparison.hpp"
#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "catalog/maps/prepared_map.hpp"

namespace pathscope {

void bench_partitions() {
  fmt::print(
      "| Map | Partition | Nodes | Edges | Build, 200 Dijkstra queries = 1 | Expansions | Over "
      "taut |\n|---|---|--:|--:|--:|--:|--:|\n");
  for (const BenchMap& map : bench_maps(200)) {
    if (map.name != "brc202d" && map.name != "Berlin_0_256") continue;
    const PreparedMap dijkstra(map.grid, {{}, "dijkstra"});
    Workspace workspace;
    const double seconds = best_seconds([&] {
      for (const Query& query : map.queries) dijkstra.solve(query.start, query.goal, workspace);
    });
    for (const auto& [name, values, texts] : compare_partitions(map.grid, 0, map.queries).rows) {
      const auto whole = [&values = values](int column) {
        return with_commas(std::llround(*values[column]));
      };
      fmt::print("| {} | {} | {} | {} | {:.3f} | {} | {:.2f}% |\n", map.name, name, whole(0),
                 whole(1), *values[2] / 1e3 / seconds, whole(3), *values[4]);
    }
  }
  fmt::print("\n");
}

}  // namespace pathscope
