// What recording, seeking and a second thread cost or gain.
#include <fmt/format.h>

#include "api/access.hpp"
#include "api/maps/trial.hpp"
#include "base/stopwatch.hpp"
#include "bench/benchmarks.hpp"
#include "events/cursor.hpp"
#include "events/recorder.hpp"

namespace pathscope {
namespace {

struct Recorded {
  double seconds = 0;
  double seek_seconds = 0;  // forward or back, whichever is slower
  double bytes = 0;
  double expansions = 0;
};

Recorded record_all(const PreparedMap& planner, const std::vector<Query>& queries) {
  Recorded total;
  Workspace workspace;
  std::array<double, 2> seeks = {};
  for (const Query& query : queries) {
    const Stopwatch recording;
    Log log(planner.positions());
    {
      Recorder recorder(log);
      total.expansions += static_cast<double>(
          planner.solve(query.start, query.goal, workspace, &recorder).expanded);
    }
    total.seconds += recording.seconds();
    total.bytes += static_cast<double>(log.bytes());
    Cursor cursor(log);
    seeks[0] += best_seconds([&] { cursor.seek(log.size()); }, 1);
    seeks[1] += best_seconds([&] { cursor.seek(0); }, 1);
  }
  total.seek_seconds = std::ranges::max(seeks);
  return total;
}

}  // namespace

void bench_recording() {
  std::array<std::vector<double>, 3> columns;
  for (const BenchMap& map : bench_maps(50)) {
    const PreparedMap planner(map.grid, {});
    Recorded recorded;
    const auto [with, without] =
        race([&] { return (recorded = record_all(planner, map.queries)).seconds; },
             [&] { return solving_seconds(planner, map.queries, 1); });
    columns[0].push_back(with / without);
    columns[1].push_back(recorded.bytes / recorded.expansions);
    columns[2].push_back(recorded.seek_seconds / recorded.seconds);
  }
  fmt::print(
      "- Recorded time over unrecorded: {}.\n- Bytes an expansion: {}.\n- Seeking over recording: "
      "{}.\n",
      mean_and_range(columns[0]), mean_and_range(columns[1]), mean_and_range(columns[2]));
}

void bench_threads() {
  std::vector<double> gains;
  for (const BenchMap& map : bench_maps(200)) {
    std::array planners = {Access::solver(MapScene(GridWorld(map.grid)))};
    const auto all = sample_evenly(map.queries.size(), map.queries.size());
    const auto seconds = [&](int threads) {
      return best_seconds([&] { run_trials(planners, map.queries, all, threads); }, 1);
    };
    const auto [one, two] = race([&] { return seconds(1); }, [&] { return seconds(2); });
    gains.push_back(one / two);
  }
  fmt::print("Two threads against one: {}, from {:.2f} to {:.2f} by map.\n",
             in_bold(geometric_mean(gains)), std::ranges::min(gains), std::ranges::max(gains));
}

}  // namespace pathscope
