// The program against another: Warthog, where $PATHSCOPE_WARTHOG and $PATHSCOPE_WARTHOG_JPS name
// its programs, or itself in a browser. Each side answers distinct queries once, in a fresh
// process, as a user's run would.
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "io/maps/moving_ai.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

std::string scenario_text(const BenchMap& map) {
  std::string scenario = "version 1\n";
  for (const auto& [start, goal, length] : map.queries)
    scenario += fmt::format("0\tm.map\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", map.grid.width(),
                            map.grid.height(), start.x, start.y, goal.x, goal.y, *length);
  return scenario;
}

// By the program's own clock, which leaves out reading and preparing the map.
double reported_seconds(const std::string& command, const char* separator, std::size_t nanos_column,
                        std::size_t queries) {
  const std::string output = output_of(command + " 2>/dev/null");
  const auto rows = split(output, "\n");
  if (rows.size() != 1 + queries) throw input_error("{} did not answer every query", command);
  double seconds = 0;
  for (const std::string_view row : std::span(rows).subspan(1))
    seconds += parse_real(split(row, separator).at(nanos_column)).value() / 1e9;
  return seconds;
}

struct OtherProgram {
  std::string name;
  std::function<double(const std::string& map, const std::string& scenario, std::size_t queries)>
      seconds;
};

// Prints a row for each map, and gives the mean of the other's time over ours.
double race_program(const OtherProgram& other, const char* ours, std::size_t queries) {
  const auto program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("pathscope");
  fmt::print("| Map | {}, ms a query | `{}`, ms a query | Ratio |\n|---|--:|--:|--:|\n", other.name,
             ours);
  std::vector<double> ratios;
  for (const BenchMap& map : bench_maps(queries)) {
    const ScratchFolder folder;
    const std::string map_file = folder.write("m.map", to_moving_ai_map(map.grid));
    const std::string scenario = folder.write("m.scen", scenario_text(map));

    const std::string our_command =
        fmt::format("'{}' bench '{}' '{}' --algorithm {} --threads 1 --csv", program.string(),
                    map_file, scenario, ours);
    const auto [their_time, our_time] =
        race([&] { return other.seconds(map_file, scenario, map.queries.size()); },
             [&] { return reported_seconds(our_command, ",", 6, map.queries.size()); });
    const double scale = 1e3 / static_cast<double>(map.queries.size());
    ratios.push_back(their_time / our_time);
    fmt::print("| {} | {:.4f} | {:.4f} | {:.2f} |\n", map.name, their_time * scale,
               our_time * scale, ratios.back());
  }
  return geometric_mean(ratios);
}

void race_warthog(const char* variable, const char* theirs, const char* ours, std::size_t queries) {
  const char* warthog = std::getenv(variable);
  if (warthog == nullptr) throw input_error("set {} to Warthog's program", variable);
  const auto seconds = [&](const std::string& map, const std::string& scenario, std::size_t count) {
    return reported_seconds(
        fmt::format("'{}' --alg {} --map '{}' --scen '{}'", warthog, theirs, map, scenario), "\t",
        7, count);
  };
  const double ratio =
      race_program({fmt::format("Warthog's `{}`", theirs), seconds}, ours, queries);
  fmt::print("| Geometric mean | | | **{:.2f}** |\n", ratio);
}

}  // namespace

void bench_browser() {
  const auto seconds = [](const std::string& map, const std::string& scenario, std::size_t count) {
    return reported_seconds(
        fmt::format("node '{}' '{}' '{}'", (project_root() / "tests/ports/bench.js").string(), map,
                    scenario),
        ",", 6, count);
  };
  const double ratio = race_program({"In Chromium", seconds}, "astar", 50);
  fmt::print("| Geometric mean | | | {} |\n", in_bold(ratio));
}

void bench_warthog_astar() {
  race_warthog("PATHSCOPE_WARTHOG", "astar", "astar", 50);
}

void bench_warthog_jps() {
  race_warthog("PATHSCOPE_WARTHOG_JPS", "jps2", "jps", 1000);
}

void bench_warthog_jps_briefly() {
  race_warthog("PATHSCOPE_WARTHOG_JPS", "jps2", "jps", 40);
}

void bench_warthog_jps_plus() {
  race_warthog("PATHSCOPE_WARTHOG_JPS", "jps2+", "jps-plus", 1000);
}

}  // namespace pathscope
