// Each benchmark prints Markdown. Its figures are ratios taken in one run.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "io/load.hpp"

namespace pathscope {

struct BenchMap {
  std::string name;
  Grid grid;
  std::vector<Query> queries;
};

// The Moving AI maps but the 32 by 32 one, each with an even sample of its usable queries.
std::vector<BenchMap> bench_maps(std::size_t queries);

double geometric_mean(const std::vector<double>& values);

// The least of a few timings, which is the one that the machine disturbed least.
double best_seconds(const std::function<void()>& work, int repeats = 3);

// Two timings, taken in turns so that both meet the same load on the machine. Of five turns, this
// is the one with the median ratio.
std::pair<double, double> race(const std::function<double()>& one,
                               const std::function<double()>& other);

double solving_seconds(const PreparedMap& planner, const std::vector<Query>& queries, int repeats);

// For the figure that a table is about.
std::string in_bold(double value);

// The geometric mean in bold, and the range over the maps.
std::string mean_and_range(const std::vector<double>& values);

// To three significant digits.
std::string rounded(double value);

// Dijkstra from corner to corner, among 10% of random walls.
MapScene flood_scene(int width, int height);

// Of a shell command.
std::string output_of(const std::string& command);

void bench_against_boost();
void bench_algorithms();
void bench_warthog();
void bench_game_loop();
void bench_game_maps();
void bench_slow_cases();
void bench_panes();
void bench_painting();
void bench_watching();
void bench_browser();
void bench_recording();
void bench_threads();
void bench_frames();
void bench_controls();
void bench_growth();
void bench_any_angle();
void bench_any_angle_maps();
void bench_visibility();
void bench_crowds();
void bench_cbs();
void bench_lacam();
void bench_fleet_frames();
void bench_partitions();
void bench_sampling();
void bench_against_ompl();
void bench_graphs();
void bench_graph_controls();

}  // namespace pathscope
