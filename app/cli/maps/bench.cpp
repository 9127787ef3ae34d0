#include <fmt/format.h>

#include "analysis/maps/trial.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"

namespace pathscope {
namespace {

std::vector<Planner> bench_planners(const Scene& scene, const std::optional<std::string>& ids,
                                    std::ostream& err) {
  std::vector<Planner> planners;
  const std::string list = ids.value_or(scene.plan.algorithm);
  for (const std::string_view id : split(list, ",")) {
    Scene planned = scene;
    planned.plan.algorithm = id;
    const Stopwatch preparing;
    planners.push_back(planners.empty() ? Planner(planned) : planners.front().with(planned.plan));
    if (list.find(',') != std::string::npos)
      err << fmt::format("Preparing for {} added {:.2f} ms.\n", id, preparing.seconds() * 1e3);
  }
  if (planners.empty()) throw InputError("--algorithm needs at least one id");
  return planners;
}

void print_trial_rows(std::span<const Trial> trials, std::span<const Planner> planners,
                      const Scenario& scenario, std::ostream& out) {
  out << "query,algorithm,status,cost,expected,expanded,nanoseconds\n";
  for (const Trial& trial : trials) {
    out << fmt::format(
        "{},{},{},{},{},{},{:.0f}\n", trial.query, planners[trial.planner].algorithm().id,
        trial.skipped ? "skipped" : status_id(trial.status),
        trial.cost ? fmt::format("{:.8f}", *trial.cost) : "",
        *scenario.queries[trial.query].expected, trial.expanded, trial.seconds * 1e9);
  }
}

void print_trial_summary(std::span<const Trial> trials, std::span<const Planner> planners,
                         std::ostream& out) {
  constexpr const char* kRow = "{:<20} {:>7} {:>7} {:>7} {:>6} {:>10} {:>13} {:>10}\n";
  out << fmt::format(kRow, "algorithm", "queries", "found", "skipped", "wrong", "mean cost",
                     "mean expanded", "mean ms");
  for (std::size_t planner = 0; planner < planners.size(); ++planner) {
    const Totals totals = totals_of(trials, planner);
    const double ran = std::max(1, totals.queries - totals.skipped);
    out << fmt::format(kRow, planners[planner].algorithm().id, totals.queries, totals.found,
                       totals.skipped, totals.wrong,
                       totals.found > 0 ? fmt::format("{:.3f}", totals.cost / totals.found) : "-",
                       fmt::format("{:.1f}", totals.expanded / ran),
                       fmt::format("{:.4f}", totals.seconds * 1e3 / ran));
  }
}

}  // namespace

int bench_command(const Options& options, const Console& console) {
  if (options.plan.from || options.plan.to || options.plan.query) {
    throw InputError(
        "bench takes its endpoints from the scenario, so --from, --to and --query do not apply");
  }
  PlanFlags flags = options.plan;
  flags.algorithm.reset();
  const Scene scene = load_with_flags(options.file, flags, console).scene;
  check_is_map(scene, "bench");
  const Scenario scenario = load_scenario(options.scenario, scene.grid);
  const Stopwatch preparing;
  const std::vector<Planner> planners = bench_planners(scene, options.plan.algorithm, console.err);
  console.err << fmt::format("Prepared the map in {:.2f} ms.\n", preparing.seconds() * 1e3);

  for (const Planner& planner : planners) {
    SearchSettings asked = scene.plan;
    asked.algorithm = planner.algorithm().id;
    print_unused_settings(asked, scene, console.err);
  }
  const std::size_t count = scenario.queries.size();
  const auto trials =
      run_trials(planners, scenario.queries, sample_evenly(count, options.limit.value_or(count)),
                 options.threads);
  if (options.csv) {
    print_trial_rows(trials, planners, scenario, console.out);
  } else {
    print_trial_summary(trials, planners, console.out);
  }
  int status = kExitDone;
  for (const Trial& trial : trials) {
    if (trial.fault.empty()) continue;
    console.err << fmt::format("query {}, {}: {}\n", trial.query,
                               planners[trial.planner].algorithm().id, trial.fault);
    status = kExitFailed;
  }
  return status;
}

}  // namespace pathscope
