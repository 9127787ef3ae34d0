// Each benchmark prints Markdown. Its figures are ratios taken in one run.
#pragma once

#include <string>
#include <vector>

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

void bench_against_boost();
void bench_any_angle();
void bench_any_angle_maps();
void bench_visibility();
void bench_crowds();
void bench_partitions();

}  // namespace pathscope
