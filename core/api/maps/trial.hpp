// Many queries on one map, unrecorded and timed.
#pragma once

#include <pathscope/pathscope.hpp>

#include "base/progress.hpp"
#include "events/outcome.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

struct Trial {
  std::size_t query = 0;  // the index of the query among all queries
  std::size_t planner = 0;
  bool skipped = false;  // an endpoint is in a wall or off the map
  Status status = Status::Running;
  std::optional<double> cost;
  std::uint64_t expanded = 0;
  std::uint64_t sight_checks = 0;
  double seconds = 0;  // of the search alone
  std::string fault;   // an illegal path, or a broken guarantee
};

// Sums over the trials of one planner.
struct Totals {
  int queries = 0;
  int found = 0;
  int skipped = 0;
  int wrong = 0;
  double cost = 0;
  double expanded = 0;
  double sight_checks = 0;
  double seconds = 0;
};

Totals totals_of(std::span<const Trial> trials, std::size_t planner);

// Up to `limit` evenly spaced indices below `count`.
std::vector<std::size_t> sample_evenly(std::size_t count, std::size_t limit);

// One trial for each chosen query and each planner, in that order whatever the number of threads.
std::vector<Trial> run_trials(std::span<Solver> solvers, std::span<const Query> queries,
                              std::span<const std::size_t> chosen, int threads,
                              Progress* progress = nullptr);

}  // namespace pathscope
