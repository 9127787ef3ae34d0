// The program against itself, against Warthog, and against itself in a browser. Each side answers
// distinct queries once, in a fresh process, as a user's run would.
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "catalog/algorithms.hpp"
#include "io/maps/moving_ai.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// What one run of `pathscope bench` reports.
struct BenchRun {
  double seconds = 0;
  double preparing = 0;
  double expanded = 0;
  double found = 0;
};

// A map and its queries, as files.
class BenchFiles {
 public:
  explicit BenchFiles(const BenchMap& map)
      : queries_(map.queries.size()), map_(folder_.write("m.map", to_moving_ai_map(map.grid))) {
    std::string text = "version 1\n";
    for (const auto& [start, goal, length] : map.queries)
      text += fmt::format("0\tm.map\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", map.grid.width(),
                          map.grid.height(), start.x, start.y, goal.x, goal.y, *length);
    scenario_ = folder_.write("m.scen", text);
  }

  // `plan` is an algorithm's id, and any flags.
  BenchRun ours(const std::string& plan) const {
    const auto program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("pathscope");
    const std::string output =
        output_of(fmt::format("'{}' bench '{}' '{}' --threads 1 --csv --algorithm {} 2>&1",
                              program.string(), map_, scenario_, plan));
    BenchRun run;
    for (const std::string_view line : split(output, "\n")) {
      if (line.starts_with("Prepared the map in "))
        run.preparing = parse_real(split(line, " ").at(4)).value() / 1e3;
      if (line.empty() || std::isdigit(line.front()) == 0) continue;
      const auto fields = split(line, ",");
      run.seconds += parse_real(fields.back()).value() / 1e9;
      run.expanded += parse_real(fields.end()[-2]).value();
      run.found += fields[2] == "found" ? 1 : 0;
    }
    if (run.seconds == 0 || contains(output, "\nquery "))
      throw input_error("{} failed: {}", plan, output);
    return run;
  }

  double warthog(const char* variable, const char* algorithm) const {
    const char* program = std::getenv(variable);
    if (program == nullptr) throw input_error("set {} to Warthog's program", variable);
    return reported_seconds(
        fmt::format("'{}' --alg {} --map '{}' --scen '{}'", program, algorithm, map_, scenario_),
        "\t", 7);
  }

  double browser() const {
    return reported_seconds(
        fmt::format("node '{}' '{}' '{}'", (project_root() / "tests/ports/bench.js").string(), map_,
                    scenario_),
        ",", 6);
  }

 private:
  // By the program's own clock, which leaves out reading and preparing the map.
  double reported_seconds(const std::string& command, const char* separator,
                          std::size_t nanos_column) const {
    const std::string output = output_of(command + " 2>/dev/null");
    const auto rows = split(output, "\n");
    if (rows.size() != 1 + queries_) throw input_error("{} did not answer every query", command);
    double seconds = 0;
    for (const std::string_view row : std::span(rows).subspan(1))
      seconds += parse_real(split(row, separator).at(nanos_column)).value() / 1e9;
    return seconds;
  }

  std::size_t queries_;
  ScratchFolder folder_;
  std::string map_;
  std::string scenario_;
};

double quotient(std::pair<double, double> times) {
  return times.first / times.second;
}

// The columns of one row of the table of algorithms, with a value for each map.
struct PlanFigures {
  std::vector<double> time;
  std::vector<double> expanded;
  std::vector<double> preparing;
  double found = 0;
  double queries = 0;

  void add(const BenchMap& map, const std::string& plan) {
    constexpr double kTooSlowToRace = 2;
    const BenchFiles files(map);
    const std::string rules = contains(plan, "--moves 4") ? " --moves 4" : "";
    const BenchRun own = files.ours(plan);
    const BenchRun astar = files.ours("astar" + rules);
    time.push_back(own.seconds + own.preparing > kTooSlowToRace
                       ? own.seconds / astar.seconds
                       : quotient(race([&] { return files.ours(plan).seconds; },
                                       [&] { return files.ours("astar" + rules).seconds; })));
    expanded.push_back(own.expanded / astar.expanded);
    const auto count = static_cast<double>(map.queries.size());
    preparing.push_back(own.preparing / (files.ours("dijkstra" + rules).seconds / count));
    found += own.found;
    queries += count;
  }
};

std::vector<std::string> plans_to_time() {
  std::vector<std::string> plans;
  for (const AlgorithmInfo& algorithm : algorithms()) {
    plans.emplace_back(algorithm.id);
    if (plans.back() == "fringe") plans.emplace_back("fringe --moves 4");
    if (plans.back() != "astar") continue;
    for (const char* flags : {"--heuristic landmarks",
                              "--heuristic 'max(dx,dy)+(sqrt(2)-1)*min(dx,dy)'", "--weight 1.5"})
      plans.push_back(fmt::format("astar {}", flags));
  }
  return plans;
}

}  // namespace

void bench_algorithms() {
  fmt::print(
      "| Plan | Time | By map | Expansions | Time of each | Preparing "
      "|\n|---|--:|--:|--:|--:|--:|\n");
  const std::vector<BenchMap> many = bench_maps(30);
  const std::vector<BenchMap> few = bench_maps(4);
  for (const std::string& plan : plans_to_time()) {
    PlanFigures figures;
    // These two mostly run to their limit of ten million expansions.
    for (const BenchMap& map : plan == "ida-star" || plan == "iterative-deepening" ? few : many)
      figures.add(map, plan);
    const double time = geometric_mean(figures.time);
    const double expanded = geometric_mean(figures.expanded);
    const std::string share_found =
        figures.found == figures.queries
            ? ""
            : fmt::format(", finds {:.0f}%", 100 * figures.found / figures.queries);
    fmt::print("| `{}`{} | **{}** | {} to {} | {} | {} | {} |\n", plan, share_found, rounded(time),
               rounded(std::ranges::min(figures.time)), rounded(std::ranges::max(figures.time)),
               rounded(expanded), rounded(time / expanded),
               rounded(geometric_mean(figures.preparing)));
  }
}

void bench_warthog() {
  fmt::print(
      "| Map | `astar` against `astar` | `jps` against `jps2` | `jps-plus` against `jps2+` | `ch` "
      "against `jps2+` | `ch`, µs a query | Preparing `ch` |\n|---|--:|--:|--:|--:|--:|--:|\n");
  const std::vector<BenchMap> few = bench_maps(50);
  const std::vector<BenchMap> many = bench_maps(1000);
  std::array<std::vector<double>, 4> speeds;
  for (std::size_t index = 0; index < few.size(); ++index) {
    const BenchFiles some(few[index]);
    const BenchFiles all(many[index]);
    const auto against_jps = [&](const char* theirs, const char* ours) {
      return race([&] { return all.warthog("PATHSCOPE_WARTHOG_JPS", theirs); },
                  [&] { return all.ours(ours).seconds; });
    };
    const auto hierarchy = against_jps("jps2+", "ch");
    const std::array times = {race([&] { return some.warthog("PATHSCOPE_WARTHOG", "astar"); },
                                   [&] { return some.ours("astar").seconds; }),
                              against_jps("jps2", "jps"), against_jps("jps2+", "jps-plus"),
                              hierarchy};
    fmt::print("| {} ", few[index].name);
    for (std::size_t column = 0; column < times.size(); ++column)
      fmt::print("| {} ", rounded(speeds[column].emplace_back(quotient(times[column]))));
    const double dijkstra =
        some.ours("dijkstra").seconds / static_cast<double>(few[index].queries.size());
    fmt::print("| {} | {} |\n",
               rounded(hierarchy.second * 1e6 / static_cast<double>(many[index].queries.size())),
               rounded(some.ours("ch").preparing / dijkstra));
  }
  fmt::print("| Geometric mean ");
  for (const std::vector<double>& column : speeds)
    fmt::print("| {} ", in_bold(geometric_mean(column)));
  fmt::print("| | |\n");
}

void bench_browser() {
  std::vector<double> ratios;
  for (const BenchMap& map : bench_maps(50)) {
    const BenchFiles files(map);
    ratios.push_back(quotient(
        race([&] { return files.browser(); }, [&] { return files.ours("astar").seconds; })));
  }
  fmt::print("Chromium's time over the desktop's: {}.\n", mean_and_range(ratios));
}

}  // namespace pathscope
