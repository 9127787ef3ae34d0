// Several plans on one map, measured alike.
#pragma once

#include "base/progress.hpp"
#include "base/table.hpp"
#include "world/maps/query.hpp"
#include "world/scene.hpp"

namespace pathscope {

// As "A*, Manhattan, weight 2".
std::string plan_label(const SearchSettings& plan, Scale scale = {});
std::string plan_label(const Scene& scene, std::size_t pane = 0);

struct Comparison {
  Table table;                                   // a row for each plan, of means over the queries
  std::vector<std::optional<Query>> worst = {};  // for each: by excess, and then by expansions
  std::size_t queries = 0;
};

// On all cores. Times are from unrecorded runs. A plan that refuses the map has an empty row.
Comparison compare_plans(const Scene& scene, const std::vector<SearchSettings>& plans,
                         const std::vector<Query>& queries, Progress* progress = nullptr,
                         const std::function<void(const Comparison&)>& after_row = {});
// The same for the panes of a graph or a puzzle, between its own start and goals.
Comparison compare_panes(const Scene& scene, Progress* progress = nullptr);

// At most `count` of them.
std::vector<Query> even_sample(const std::vector<Query>& queries, std::size_t count);
// Between free cells.
std::vector<Query> random_queries(const Grid& grid, int count, int seed);

// The scene's plan at rising weights. Columns: weight, expansions, cost.
Table sweep_weights(const Scene& scene, Progress* progress = nullptr);

// A* on each partition, and HPA*: their sizes, their times to build, and means over the queries.
Table compare_partitions(const Grid& grid, double radius, const std::vector<Query>& queries,
                         Progress* progress = nullptr);

}  // namespace pathscope
