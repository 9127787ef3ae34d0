#include <fmt/format.h>

#include "api/access.hpp"
#include "api/maps/trial.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"

namespace pathscope {
namespace {

std::vector<Solver> bench_solvers(const MapScene& scene, std::span<const std::string> ids,
                                  std::ostream& err) {
  if (ids.empty()) throw InputError("--algorithm needs at least one id");
  std::vector<Solver> solvers;
  solvers.reserve(ids.size());
  for (const std::string& id : ids) {
    MapScene planned = scene;
    planned.settings.choose(id);
    const Stopwatch preparing;
    solvers.push_back(solvers.empty() ? Access::solver(planned)
                                      : solvers.front().with({{"algorithm", id}}));
    if (ids.size() > 1)
      err << fmt::format("Preparing for {} added {:.2f} ms.\n", id, preparing.seconds() * 1e3);
    print_unused_settings(planned.settings, planned, err);
  }
  return solvers;
}

void print_trial_rows(std::span<const Trial> trials, std::span<const std::string> ids,
                      const Scenario& scenario, std::ostream& out) {
  out << "query,algorithm,status,cost,expected,expanded,nanoseconds\n";
  for (const Trial& trial : trials) {
    out << fmt::format("{},{},{},{},{},{},{:.0f}\n", trial.query, ids[trial.planner],
                       trial.skipped ? "skipped" : status_id(trial.status),
                       trial.cost ? fmt::format("{:.8f}", *trial.cost) : "",
                       *scenario.queries[trial.query].expected, trial.expanded,
                       trial.seconds * 1e9);
  }
}

void print_trial_summary(std::span<const Trial> trials, std::span<const std::string> ids,
                         std::ostream& out) {
  constexpr const char* kRow = "{:<20} {:>7} {:>7} {:>7} {:>6} {:>10} {:>13} {:>10}\n";
  out << fmt::format(kRow, "algorithm", "queries", "found", "skipped", "wrong", "mean cost",
                     "mean expanded", "mean ms");
  for (std::size_t planner = 0; planner < ids.size(); ++planner) {
    const Totals totals = totals_of(trials, planner);
    const double ran = std::max(1, totals.queries - totals.skipped);
    out << fmt::format(kRow, ids[planner], totals.queries, totals.found, totals.skipped,
                       totals.wrong,
                       totals.found > 0 ? fmt::format("{:.3f}", totals.cost / totals.found) : "-",
                       fmt::format("{:.1f}", totals.expanded / ran),
                       fmt::format("{:.4f}", totals.seconds * 1e3 / ran));
  }
}

}  // namespace

int bench_command(const Options& options, const Console& console) {
  if (options.flags.from || options.flags.to || options.flags.query) {
    throw InputError(
        "bench takes its endpoints from the scenario, so --from, --to and --query do not apply");
  }
  SceneFlags flags = options.flags;
  flags.algorithm.reset();
  const MapScene scene = map_scene(load_with_flags(options.file, flags, console).scene, 0, "bench");
  const Scenario scenario = load_scenario(options.scenario, scene.grid);
  const std::string list = options.flags.algorithm.value_or(scene.settings.algorithm);
  std::vector<std::string> ids;
  for (const std::string_view id : split(list, ",")) ids.emplace_back(find_algorithm(id).id);
  const Stopwatch preparing;
  std::vector<Solver> solvers =
      with_input_errors([&] { return bench_solvers(scene, ids, console.err); });
  console.err << fmt::format("Prepared the map in {:.2f} ms.\n", preparing.seconds() * 1e3);

  const std::size_t count = scenario.queries.size();
  const auto trials = with_input_errors([&] {
    return run_trials(solvers, scenario.queries,
                      sample_evenly(count, options.limit.value_or(count)), options.threads);
  });
  if (options.csv) {
    print_trial_rows(trials, ids, scenario, console.out);
  } else {
    print_trial_summary(trials, ids, console.out);
  }
  int status = kExitDone;
  for (const Trial& trial : trials) {
    if (trial.fault.empty()) continue;
    console.err << fmt::format("query {}, {}: {}\n", trial.query, ids[trial.planner], trial.fault);
    status = kExitFailed;
  }
  return status;
}

}  // namespace pathscope
