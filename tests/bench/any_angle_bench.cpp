#include <fmt/format.h>

#include "analysis/maps/prepared_query.hpp"
#include "analysis/runs/run.hpp"
#include "bench/benchmarks.hpp"
#include "events/footprint.hpp"
#include "geometry/path.hpp"
#include "support/places.hpp"
#include "world/maps/editing/generate.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

// Corner to corner, on the first ten seeds that leave a way through.
std::vector<MapScene> cluttered_scenes() {
  std::vector<MapScene> scenes;
  for (int seed = 1; scenes.size() < 10; ++seed) {
    MapScene scene;
    scene.grid = generate(500, 500, {MapKind::Random, seed, 0.3});
    scene.start = {0, 0};
    scene.goal = {499, 499};
    for (const Cell end : {*scene.start, *scene.goal})
      paint_rectangle(scene.grid, end - Cell{1, 1}, end + Cell{1, 1}, kPlain);
    Workspace workspace;
    if (PreparedMap(scene.grid, {}).solve(*scene.start, *scene.goal, workspace).found())
      scenes.push_back(scene);
  }
  return scenes;
}

}  // namespace

void bench_any_angle() {
  fmt::print(
      "| Algorithm | Length | Expansions | Sight checks | Time, A* = 1 | Memory, KiB "
      "|\n|---|--:|--:|--:|--:|--:|\n");
  const std::vector<MapScene> scenes = cluttered_scenes();
  double astar_seconds = 0;
  for (const std::string id : {"astar", "astar --smooth", "theta", "lazy-theta", "lazy-theta-r",
                               "lazy-theta-p", "adaptive-theta", "taut"}) {
    std::array<double, 5> sums = {};
    for (MapScene scene : scenes) {
      scene.settings.choose(id.substr(0, id.find(' ')));
      scene.settings.smooth = id.ends_with("smooth");
      const auto run = record_run(scene);
      Workspace workspace;
      sums[0] += *run->verdict.cost;
      sums[1] += static_cast<double>(run->outcome.expanded);
      sums[2] += static_cast<double>(run->outcome.sight_checks);
      sums[3] +=
          best_seconds([&] { prepared_map(*run).solve(*scene.start, *scene.goal, workspace); });
      FootprintObserver footprint_observer;
      prepared_map(*run).solve(*scene.start, *scene.goal, workspace, &footprint_observer);
      sums[4] += static_cast<double>(footprint_observer.footprint.bytes()) / 1024;
    }
    if (id == "astar") astar_seconds = sums[3];
    fmt::print("| `{}` | {:.1f} | {:.0f} | {:.0f} | {:.2f} | {:.0f} |\n", id, sums[0] / 10,
               sums[1] / 10, sums[2] / 10, sums[3] / astar_seconds, sums[4] / 10);
  }
  fmt::print("\n");
}

void bench_any_angle_maps() {
  fmt::print("| Map | `astar` | `theta` | `lazy-theta` | `taut` |\n|---|--:|--:|--:|--:|\n");
  for (const char* map : {"AR0011SR", "Berlin_0_256", "brc202d"}) {
    const Loaded loaded = taut_queries(map);
    fmt::print("| {} |", map);
    for (const char* id : {"astar", "theta", "lazy-theta", "taut"}) {
      const PreparedMap planner(loaded.scene.map().grid, {{}, id});
      Workspace workspace;
      double excess = 0;
      for (const Query& query : loaded.queries)
        excess +=
            path_length(planner.solve(query.start, query.goal, workspace).path) / *query.expected -
            1;
      fmt::print(" {:.2f}% |", std::abs(100 * excess) / static_cast<double>(loaded.queries.size()));
    }
    fmt::print("\n");
  }
}

}  // namespace pathscope
