// How the samplers' time grows with their samples, and how near RRT* comes to the taut length.

#include "base/stopwatch.hpp"
#include "bench/benchmarks.hpp"
#include "search/engine/problem.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

constexpr int kSampledMaps = 20;

// Those that would stop at their first path have the goal walled off, so that they use all their
// samples.
double seconds_for_samples(const char* algorithm, int samples, int maps) {
  double seconds = 0;
  for (int seed = 1; seed <= maps; ++seed) {
    MapScene scene = cluttered_scene(seed);
    scene.settings.choose(algorithm);
    scene.settings.own["samples"] = samples;
    for (int cell = 0; cell < 40 && !algorithm_of(scene.settings).uses("near_radius"); ++cell)
      scene.grid.set({cell, 33}, kWall);
    seconds += solving_seconds(PreparedMap(scene), {{*scene.start, *scene.goal}}, 1);
  }
  return seconds / maps;
}

double mean_excess_percent(int samples) {
  double excess = 0;
  for (int seed = 1; seed <= kSampledMaps; ++seed) {
    MapScene scene = cluttered_scene(seed);
    scene.seed = seed;
    scene.settings.choose("rrt-star");
    scene.settings.own["samples"] = samples;
    const Solved solved = solve(scene);
    if (!solved.outcome.found()) throw InputError("RRT* found no path");
    excess += solved.verdict.excess();
  }
  return 100 * excess / kSampledMaps;
}

}  // namespace

void bench_sampling() {
  fmt::print(
      "| Planner | 5,000 samples, ms | Against 500 | 50,000 against 5,000 |\n|---|--:|--:|--:|\n");
  for (const char* algorithm : {"prm", "rrt", "rrt-connect", "rrt-star"}) {
    const auto tenfold = [&](int samples, int maps) {
      return race([&] { return seconds_for_samples(algorithm, 10 * samples, maps); },
                  [&] { return seconds_for_samples(algorithm, samples, maps); });
    };
    const auto [usual, few] = tenfold(500, kSampledMaps);
    const auto [many, fewer] = tenfold(5000, 4);
    fmt::print("| `{}` | {:.2f} | {} | {} |\n", algorithm, usual * 1e3, in_bold(usual / few),
               in_bold(many / fewer));
  }
  fmt::print(
      "\nWith 5,000 samples `rrt-star` is longer than the taut path by a mean of, in percent: "
      "{}.\n",
      in_bold(mean_excess_percent(5000)));
}

}  // namespace pathscope
