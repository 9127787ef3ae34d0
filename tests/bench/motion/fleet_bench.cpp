// CBS and LaCAM against their authors' programs, each of which is timed by its own clock.
#include <cstdlib>

#include "analysis/motion/fleet_run.hpp"
#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "io/files.hpp"
#include "support/naive_fleets.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// Plain CBS is stopped here, and then counts as if it had ended.
constexpr int kPeerSeconds = 10;

struct Planned {
  double seconds = 0;
  double sum_of_costs = 0;
};

// With numbering the cells and making the paths, but without the validator.
Planned plan_by_ours(const MapScene& scene) {
  const Stopwatch stopwatch;
  const FleetRunner prepared(scene, FleetRunner::Record::Nothing);
  const double preparing = stopwatch.seconds();
  const FleetRun run = run_fleet(scene);
  if (!run.succeeds()) throw InputError("no plan was found");
  return {preparing + run.seconds, static_cast<double>(run.check.sum_of_costs)};
}

std::string peer_named_by(const char* variable, const char* what) {
  const char* program = std::getenv(variable);
  if (program == nullptr) throw input_error("set {} to the program of {}", variable, what);
  return shell_word(program);
}

std::string map_beside(const std::string& scenario) {
  return scenario.substr(0, scenario.rfind("-random-1.scen")) + ".map";
}

double seconds_of_plain_cbs(const std::string& scenario, int agents) {
  const std::string output = output_of(fmt::format(
      "{} -m {} -a {} -k {} -t {} --heuristics Zero --prioritizingConflicts 0 --bypass 0 "
      "--rectangleReasoning None --corridorReasoning None --targetReasoning 0",
      peer_named_by("PATHSCOPE_CBS", "CBSH2-RTC"), shell_word(map_beside(scenario)),
      shell_word(scenario), agents, kPeerSeconds));
  return parse_real(split(output, ",").at(2)).value();
}

Planned plan_by_their_lacam(const std::string& scenario, int agents, int seed) {
  const ScratchFolder folder;
  output_of(fmt::format("{} -m {} -i {} -N {} -s {} -t {} -l -o {}",
                        peer_named_by("PATHSCOPE_LACAM", "LaCAM"), shell_word(map_beside(scenario)),
                        shell_word(scenario), agents, seed, kPeerSeconds,
                        shell_word(folder.path("result.txt"))));
  const std::string result = read_file(folder.path("result.txt"));
  const auto value = [&](const std::string& key) {
    return std::stod(result.substr(result.find('\n' + key + '=') + key.size() + 2));
  };
  return {value("comp_time") / 1e3, value("soc")};
}

}  // namespace

void bench_cbs() {
  fmt::print("| Map | Agents | Ours, ms | Speed over plain CBS |\n|---|--:|--:|--:|\n");
  std::vector<double> ratios;
  for (const auto& [map, agents, sum] : published_sums()) {
    const MapScene scene = benchmark_fleet(map, agents, FleetMethod::Cbs);
    if (plan_by_ours(scene).sum_of_costs != sum)
      throw input_error("{} has a wrong sum of costs", map);
    const auto [theirs, ours] =
        race([&, &map = map,
              agents = agents] { return seconds_of_plain_cbs(fleet_scenario(map), agents); },
             [&] { return plan_by_ours(scene).seconds; });
    ratios.push_back(theirs / ours);
    fmt::print("| {} | {} | {} | {}{} |\n", map, agents, rounded(ours * 1e3),
               theirs >= kPeerSeconds ? "over " : "", rounded(ratios.back()));
  }
  fmt::print("| Geometric mean | | | {} |\n", in_bold(geometric_mean(ratios)));
}

void bench_lacam() {
  constexpr int kSeeds = 5;
  fmt::print(
      "| Map | Agents | Ours, ms | Speed over theirs | Sum of costs, over theirs "
      "|\n|---|--:|--:|--:|--:|\n");
  std::vector<double> speeds;
  std::vector<double> sums;
  for (const auto& [map, agents] : {std::pair{"random-32-32-10", 400},
                                    {"room-32-32-4", 300},
                                    {"random-64-64-10", 1000},
                                    {"den520d", 1000},
                                    {"warehouse-10-20-10-2-1", 200},
                                    {"warehouse-10-20-10-2-1", 500}}) {
    MapScene scene = benchmark_fleet(map, agents, FleetMethod::Lacam);
    std::array<std::vector<double>, 3> by_seed;
    for (scene.seed = 0; scene.seed < kSeeds; ++scene.seed) {
      const Planned theirs = plan_by_their_lacam(fleet_scenario(map), agents, scene.seed);
      const Planned ours = plan_by_ours(scene);
      by_seed[0].push_back(ours.seconds * 1e3);
      if (theirs.sum_of_costs == 0) continue;
      by_seed[1].push_back(theirs.seconds / ours.seconds);
      by_seed[2].push_back(ours.sum_of_costs / theirs.sum_of_costs);
    }
    fmt::print("| {} | {} | {} | ", map, with_commas(agents), rounded(geometric_mean(by_seed[0])));
    if (by_seed[1].empty()) {
      fmt::print("Theirs finds no plan | |\n");
      continue;
    }
    speeds.push_back(geometric_mean(by_seed[1]));
    sums.push_back(geometric_mean(by_seed[2]));
    fmt::print("{} | {:.2f} |\n", rounded(speeds.back()), sums.back());
  }
  fmt::print("| Geometric mean | | | {} | {} |\n", in_bold(geometric_mean(speeds)),
             in_bold(geometric_mean(sums)));
}

}  // namespace pathscope
