#include "analysis/maps/seed_table.hpp"

#include <algorithm>
#include <optional>

#include "analysis/comparison.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "search/engine/problem.hpp"

namespace pathscope {
namespace {

struct SeededRun {
  std::optional<double> cost;
  double samples = 0;
  double checks = 0;
  double seconds = 0;
};

SeededRun run_seeded(const PreparedMap& planner, Cell start, Cell goal, Progress* progress) {
  Workspace workspace;
  const Stopwatch stopwatch;
  const Outcome outcome = planner.solve(start, goal, workspace, nullptr, progress);
  SeededRun run = {std::nullopt, static_cast<double>(outcome.samples),
                   static_cast<double>(outcome.sight_checks), stopwatch.seconds()};
  if (outcome.best_path().empty()) return run;
  if (const PathCheck check = planner.measure(outcome, start, goal); check.valid())
    run.cost = check.cost;
  return run;
}

Means summary_of(const std::vector<SeededRun>& runs, double taut) {
  std::vector<double> costs;
  SeededRun sum = {0.0};
  for (const SeededRun& run : runs) {
    if (run.cost) costs.push_back(*run.cost);
    sum = {*sum.cost + run.cost.value_or(0), sum.samples + run.samples, sum.checks + run.checks,
           sum.seconds + run.seconds};
  }
  const auto count = static_cast<double>(runs.size());
  const auto found = static_cast<double>(costs.size());
  Means values = {
      100 * found / count, std::nullopt,        std::nullopt,       std::nullopt,
      std::nullopt,        sum.samples / count, sum.checks / count, 1e3 * sum.seconds / count};
  if (costs.empty()) return values;
  values[1] = *sum.cost / found;
  values[2] = std::ranges::min(costs);
  values[3] = std::ranges::max(costs);
  if (taut > 0) values[4] = std::max(0.0, 100 * (*values[1] / taut - 1));
  return values;
}

Means measure_seeds(const MapScene& scene, int seeds, Progress* progress) {
  const PreparedMap planner(scene, progress);
  planner.check_endpoints(scene);
  const Cell start = *scene.start;
  const Cell goal = planner.goal_for(start, *scene.goal);
  std::vector<SeededRun> runs(seeds);
  parallel_for(runs.size(), threads_for(progress), [&](std::size_t index, int /*thread*/) {
    runs[index] = run_seeded(planner.with_seed(static_cast<int>(index) + 1), start, goal, progress);
  });
  Workspace workspace;
  const PreparedMap taut = planner.reference("taut");
  const Outcome best = taut.solve(start, goal, workspace, nullptr, progress);
  return summary_of(runs, best.found() ? taut.measure(best, start, goal).cost : 0);
}

}  // namespace

std::vector<PaneSettings> sampling_panes(const Scene& scene) {
  std::vector<PaneSettings> panes = scene.panes;
  std::erase_if(panes, [](const PaneSettings& pane) { return !algorithm_of(pane).samples(); });
  if (panes.size() > 1) return panes;
  PaneSettings settings = panes.empty() ? scene.pane() : panes.front();
  settings.partition = "grid";
  settings.cell_size = 1;
  panes.clear();
  for (const AlgorithmInfo& algorithm : algorithms()) {
    settings.choose(algorithm.id);
    if (algorithm.samples()) panes.push_back(settings);
  }
  return panes;
}

Table compare_seeds(const Scene& scene, int seeds, Progress* progress) {
  Table table = {"Plan",
                 {{"Found %"},
                  {"Mean cost", 2},
                  {"Best", 2},
                  {"Worst", 2},
                  {"Over taut %", 1},
                  {"Samples"},
                  {"Checks"},
                  {"ms", 2}}};
  MapScene planned = map_scene(scene);
  const std::vector<PaneSettings> panes = sampling_panes(scene);
  for (const PaneSettings& settings : panes) {
    planned.settings = settings;
    // The settings are named only where the algorithm does not tell the rows apart.
    const bool is_alone =
        std::ranges::count(panes, settings.algorithm, &PaneSettings::algorithm) == 1;
    add_measured_row(table, is_alone ? algorithm_of(settings).label : pane_label(planned),
                     [&] { return measure_seeds(planned, seeds, progress); });
  }
  return table;
}

}  // namespace pathscope
