// Usage: pathscope_bench [NAME]...   With no name, all benchmarks run.
#include <fmt/format.h>

#include "api/maps/trial.hpp"
#include "base/lookup.hpp"
#include "base/stopwatch.hpp"
#include "bench/benchmarks.hpp"
#include "support/places.hpp"

namespace pathscope {

std::vector<BenchMap> bench_maps(std::size_t queries) {
  if (!has_data())
    throw InputError("set PATHSCOPE_DATA to a folder whose movingai/ holds maps and scenarios");
  std::vector<BenchMap> maps;
  for (const std::string& file : scenario_files()) {
    Loaded loaded = load(file);
    const Grid& grid = loaded.scene.map().grid;
    if (grid.width() <= 32) continue;
    std::erase_if(loaded.queries, [&](const Query& query) {
      return !grid.is_free(query.start) || !grid.is_free(query.goal) ||
             query.is_published_as_unreachable();
    });
    maps.push_back({std::filesystem::path(file).stem().stem().string(), grid, {}});
    for (const std::size_t index : sample_evenly(loaded.queries.size(), queries))
      maps.back().queries.push_back(loaded.queries[index]);
  }
  return maps;
}

double geometric_mean(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

double best_seconds(const std::function<void()>& work, int repeats) {
  double best = 1e9;
  for (; repeats > 0; --repeats) {
    const Stopwatch stopwatch;
    work();
    best = std::min(best, stopwatch.seconds());
  }
  return best;
}

std::pair<double, double> race(const std::function<double()>& one,
                               const std::function<double()>& other) {
  std::array<std::pair<double, double>, 5> turns;
  for (auto& turn : turns) turn = {one(), other()};
  std::ranges::sort(turns, {}, [](const auto& turn) { return turn.first / turn.second; });
  return turns[turns.size() / 2];
}

double solving_seconds(const PreparedMap& planner, const std::vector<Query>& queries, int repeats) {
  Workspace workspace;
  return best_seconds(
      [&] {
        for (const Query& query : queries) planner.solve(query.start, query.goal, workspace);
      },
      repeats);
}

std::string in_bold(double value) {
  return fmt::format("**{:.2f}**", value);
}

std::string mean_and_range(const std::vector<double>& values) {
  return fmt::format("{}, from {:.2f} to {:.2f} by map", in_bold(geometric_mean(values)),
                     std::ranges::min(values), std::ranges::max(values));
}

std::string rounded(double value) {
  return value >= 1000
             ? with_commas(std::llround(std::stod(fmt::format("{:.3g}", value))))
             : fmt::format("{:.{}f}", value,
                           std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 4));
}

std::string output_of(const std::string& command) {
  std::FILE* output = popen(command.c_str(), "r");
  if (output == nullptr) throw InputError("cannot run " + command);
  std::string text;
  for (int letter = std::fgetc(output); letter != EOF; letter = std::fgetc(output))
    text += static_cast<char>(letter);
  pclose(output);
  return text;
}

}  // namespace pathscope

int main(int argc, char** argv) {
  using namespace pathscope;
  struct Benchmark {
    const char* id;
    void (*run)();
  };
  const std::vector<Benchmark> all = {{"boost", bench_against_boost},
                                      {"algorithms", bench_algorithms},
                                      {"warthog", bench_warthog},
                                      {"game-loop", bench_game_loop},
                                      {"game-maps", bench_game_maps},
                                      {"slow-cases", bench_slow_cases},
                                      {"panes", bench_panes},
                                      {"painting", bench_painting},
                                      {"watching", bench_watching},
                                      {"browser", bench_browser},
                                      {"recording", bench_recording},
                                      {"threads", bench_threads},
                                      {"frames", bench_frames},
                                      {"controls", bench_controls},
                                      {"growth", bench_growth},
                                      {"any-angle", bench_any_angle},
                                      {"any-angle-maps", bench_any_angle_maps},
                                      {"visibility", bench_visibility},
                                      {"crowds", bench_crowds},
                                      {"cbs", bench_cbs},
                                      {"lacam", bench_lacam},
                                      {"fleet-frames", bench_fleet_frames},
                                      {"partitions", bench_partitions},
                                      {"sampling", bench_sampling},
                                      {"ompl", bench_against_ompl},
                                      {"graphs", bench_graphs},
                                      {"graph-controls", bench_graph_controls}};
  try {
    for (int index = 1; index < argc; ++index)
      find_row<Benchmark>(all, argv[index], "benchmark").run();
    for (const Benchmark& benchmark : all) {
      if (argc == 1) benchmark.run();
    }
  } catch (const InputError& error) {
    fmt::print(stderr, "pathscope_bench: {}\n", error.what());
    return 2;
  }
}
