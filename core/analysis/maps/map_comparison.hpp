// Comparisons over many queries on one map.
#pragma once

#include "analysis/comparison.hpp"

namespace pathscope {

// A row for each pane, of means over the queries. The queries run in parallel.
Comparison compare_on_queries(const Scene& scene, std::vector<Query> queries,
                              Progress* progress = nullptr, const RowWatcher& after_row = {});

// Up to `count` queries, each between two free cells.
std::vector<Query> random_queries(const Grid& grid, int count, int seed);

// A* on each partition, and HPA*: their sizes, their times to build, and means over the queries.
Table compare_partitions(const Grid& grid, double radius, const std::vector<Query>& queries,
                         Progress* progress = nullptr);

}  // namespace pathscope
