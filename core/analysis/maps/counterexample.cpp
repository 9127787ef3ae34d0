#include "analysis/maps/counterexample.hpp"

#include "analysis/maps/heuristic_check.hpp"
#include "analysis/maps/shrinking.hpp"
#include "analysis/verdict.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

bool is_counterexample(const Scene& scene, Workspace& workspace) {
  try {
    const Planner planner(scene.grid, scene.plan);
    const Outcome outcome = planner.solve(*scene.start, *scene.goal, workspace);
    return outcome.found() &&
           judge(planner, *scene.start, *scene.goal, outcome, workspace).finding ==
               Verdict::Finding::Longer;
  } catch (const InputError&) {
    // The expression has no value somewhere on this map, so there is no path to compare.
    return false;
  }
}

// Takes the first simplification that is still a counterexample. False if there is none.
bool simplify(Scene& scene, Workspace& workspace) {
  const auto take = [&](const std::optional<Scene>& simpler) {
    const bool holds = simpler && is_counterexample(*simpler, workspace);
    if (holds) scene = *simpler;
    return holds;
  };
  const int width = scene.grid.width();
  for (int line = 0; line < width + scene.grid.height(); ++line) {
    if (take(line < width ? without_line(scene, {1, 0}, line)
                          : without_line(scene, {0, 1}, line - width)))
      return true;
  }
  for (int index = 0; index < scene.grid.cell_count(); ++index) {
    Scene simpler = scene;
    simpler.grid.set({index % width, index / width}, kPlain);
    if (simpler.grid != scene.grid && take(simpler)) return true;
  }
  return false;
}

}  // namespace

std::optional<Scene> find_counterexample(const SearchSettings& plan, Progress* progress) {
  constexpr int kFindsToCompare = 12;
  Scene scene;
  scene.title = "Counterexample";
  scene.note = "On this map A* with this heuristic misses the shortest path.";
  scene.plan = as_astar(plan);
  scene.plan.landmarks.clear();
  Workspace workspace;
  Random random(1);
  std::optional<Scene> smallest;
  for (int tries = 0, finds = 0; tries < kCounterexampleTries && finds < kFindsToCompare; ++tries) {
    report(progress, 1.0 * tries / kCounterexampleTries);
    const int longest = tries < kCounterexampleTries * 3 / 4 ? 10 : 24;
    const int width = random.between(3, longest);
    const int height = random.between(2, longest);
    scene.grid = generate(width, height, {MapKind::Random, tries, random.real(0.05, 0.35)});
    scene.start = {random.below(width), random.below(height)};
    scene.goal = {random.below(width), random.below(height)};
    settle_endpoints(scene);
    if (!is_counterexample(scene, workspace)) continue;
    ++finds;
    while (simplify(scene, workspace)) report(progress, 1.0 * tries / kCounterexampleTries);
    if (!smallest || scene.grid.cell_count() < smallest->grid.cell_count()) smallest = scene;
  }
  return smallest;
}

}  // namespace pathscope
