// The time of a flock's step, and the evacuation at several speeds.

#include <fmt/format.h>

#include "analysis/motion/crowd_report.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "motion/crowds/spawning.hpp"

namespace pathscope {
namespace {

// The milliseconds of a step, and the mean number of neighbours.
std::pair<double, double> flock_step(int agents, int threads) {
  constexpr int kSteps = 20;
  const int side = static_cast<int>(std::sqrt(agents / 0.68));
  MapScene scene;
  scene.grid = Grid(side, side);
  scene.crowd.groups = {usual_group(Group::Kind::Steering)};
  scene.crowd.groups[0].areas = {{{{0, 0}, {side - 1, side - 1}}, agents}};
  const CrowdWorld world(scene, {});
  CrowdState state = first_state(world);
  const double seconds = best_seconds([&] {
    for (int step = 0; step < kSteps; ++step) step_crowd(world, state, {}, threads);
  });
  double neighbours = 0;
  for (int sample = 0; sample < 200; ++sample)
    neighbours +=
        static_cast<double>(
            explain_agent(world, state, state.agents[sample * (agents / 200)]).neighbours.size()) /
        200;
  return {seconds * 1e3 / kSteps, neighbours};
}

void evacuation_table() {
  fmt::print(
      "| Desired speed, m/s | Seconds to 160 out | Without friction | Injured, when that is on | "
      "Times real time |\n|--:|--:|--:|--:|--:|\n");
  for (const double speed : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0}) {
    std::array<double, 4> sums = {};
    for (int seed = 1; seed <= 3; ++seed) {
      MapScene scene = map_scene(load("example:evacuation").scene);
      scene.seed = seed;
      scene.crowd.desired_speed = speed;
      const Stopwatch stopwatch;
      const double seconds = run_crowd(scene, 1, nullptr, 0.8).state.seconds();
      sums[0] += seconds;
      sums[3] += seconds / stopwatch.seconds();
      MapScene slippery = scene;
      slippery.crowd.friction = 0;
      sums[1] += run_crowd(slippery, 1, nullptr, 0.8).state.seconds();
      scene.crowd.injuries = true;
      scene.crowd.duration = 30;
      sums[2] += run_crowd(scene).state.injured;
    }
    fmt::print("| {} | {:.0f} | {:.0f} | {:.1f} | {:.0f} |\n", speed, sums[0] / 3, sums[1] / 3,
               sums[2] / 3, sums[3] / 3);
  }
  fmt::print("\n");
}

}  // namespace

void bench_crowds() {
  fmt::print(
      "| Flock | Neighbours each | ms a step | ns an agent | ms a step, on two threads "
      "|\n|--:|--:|--:|--:|--:|\n");

  for (const int agents : {1000, 10'000, 100'000}) {
    const auto [milliseconds, neighbours] = flock_step(agents, 1);

    fmt::print("| {} | {:.1f} | {:.2f} | {:.0f} | {:.2f} |\n", with_commas(agents), neighbours,
               milliseconds, milliseconds * 1e6 / agents, flock_step(agents, 2).first);
  }
  fmt::print("\n");
  evacuation_table();
}

}  // namespace pathscope
