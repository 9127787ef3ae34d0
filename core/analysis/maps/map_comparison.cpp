#include "analysis/maps/map_comparison.hpp"

#include <bit>

#include "analysis/maps/prepared_query.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "base/stopwatch.hpp"
#include "catalog/maps/partitions.hpp"
#include "geometry/path.hpp"

namespace pathscope {
namespace {

// Missing a path is worse than any detour.
std::pair<double, std::uint64_t> badness(const Measured& one) {
  return {one.verdict.shortest && !one.verdict.cost ? 1e9 : one.verdict.excess(),
          one.outcome.expanded};
}

std::pair<double, double> graph_size(const PreparedMap& planner) {
  if (const PartitionGraph* partition_graph = planner.partition_graph())
    return {partition_graph->points()->size(), partition_graph->edge_count()};
  const GridGraph& graph = planner.graph();
  double moves = 0;
  for (NodeId node = 0; node < graph.node_count(); ++node)
    moves += std::popcount(graph.moves(node));
  return {graph.grid().cell_count() - graph.grid().count(kWall), moves / 2};
}

Means measure_partition(const PreparedMap& taut, const PaneSettings& settings,
                        const std::vector<Query>& queries, Progress* progress) {
  const Stopwatch building;
  const PreparedMap planner(taut.ground(), settings, progress);
  const double seconds = building.seconds();
  Workspace workspace;
  double expanded = 0;
  double excess = 0;
  int found = 0;
  for (const auto& [start, goal, expected] : queries) {
    if (start == goal || !taut.graph().grid().is_free(start) || !taut.graph().grid().is_free(goal))
      continue;
    const Outcome outcome = planner.solve(start, goal, workspace, nullptr, progress);
    if (!outcome.found()) continue;
    ++found;
    expanded += static_cast<double>(outcome.expanded);
    excess += path_length(outcome.path) / path_length(taut.solve(start, goal, workspace).path) - 1;
  }
  const auto mean = [&](double sum) {
    return found > 0 ? std::optional(std::max(0.0, sum) / found) : std::nullopt;
  };
  const auto [nodes, edges] = graph_size(planner);
  return {nodes, edges, seconds * 1e3, mean(expanded), mean(100 * excess)};
}

}  // namespace

Comparison compare_on_queries(const Scene& scene, std::vector<Query> queries, Progress* progress,
                              const RowWatcher& after_row) {
  const Grid grid = search_grid(map_scene(scene));
  const bool has_tolerance = std::ranges::any_of(
      scene.panes, [](const PaneSettings& pane) { return pane.agent.tolerance > 0; });
  std::erase_if(queries, [&](const Query& query) {
    return !grid.is_free(query.start) || (!has_tolerance && !grid.is_free(query.goal));
  });
  Comparison comparison = {comparison_columns(),
                           std::vector<std::optional<Query>>(scene.panes.size())};
  // A workspace takes twelve bytes a cell.
  std::vector<Workspace> workspaces(is_huge(grid) ? 1 : threads_for(progress));
  for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
    add_measured_row(comparison.table, pane_label(scene, pane), [&] {
      MapScene map = map_scene(scene, pane);
      map.crowd = {};  // the crowd would be copied for each query
      const PreparedMap planner(map, progress);
      std::vector<Measured> all(queries.size());
      parallel_for(
          all.size(), static_cast<int>(workspaces.size()), [&](std::size_t index, int thread) {
            report(progress, static_cast<double>(pane * all.size() + index) /
                                 static_cast<double>(scene.panes.size() * all.size()));
            MapScene asked = map;
            asked.start = queries[index].start;
            asked.goal = queries[index].goal;
            all[index] =
                measure_search(PreparedMapQuery(asked, planner), 1, workspaces[thread], nullptr);
          });
      if (!all.empty())
        comparison.worst[pane] = queries[std::ranges::max_element(all, {}, badness) - all.begin()];
      return means_of(all);
    });
    if (after_row) after_row(comparison);
  }
  return comparison;
}

std::vector<Query> random_queries(const Grid& grid, int count, int seed) {
  Random random(seed);
  std::vector<Cell> cells;
  for (int tries = 0; std::ssize(cells) < 2 * count && tries < 10'000 * count; ++tries) {
    const Cell cell = {random.below(grid.width()), random.below(grid.height())};
    if (grid.is_free(cell)) cells.push_back(cell);
  }
  std::vector<Query> queries;
  for (std::size_t index = 1; index < cells.size(); index += 2)
    queries.push_back({cells[index - 1], cells[index]});
  return queries;
}

Table compare_partitions(const Grid& grid, double radius, const std::vector<Query>& queries,
                         Progress* progress) {
  check_takes("This table", {feature::kMap, feature::kMixedTerrain}, GridWorld(grid));
  Table table = {"Partition",
                 {{"Nodes"}, {"Edges"}, {"Build ms", 2}, {"Expanded"}, {"Over taut %", 2}}};
  PaneSettings settings = {{}, "taut"};
  settings.agent.radius = radius;
  const PreparedMap taut(grid, settings, progress);
  const auto add_row = [&](const char* name, const char* algorithm, const char* partition) {
    settings.algorithm = algorithm;
    settings.partition = partition;
    add_measured_row(table, name,
                     [&] { return measure_partition(taut, settings, queries, progress); });
  };
  for (const Partition& partition : partitions()) add_row(partition.label, "astar", partition.id);
  add_row("HPA*, clusters of 8", "hpa", "grid");
  return table;
}

}  // namespace pathscope
