#include "analysis/comparison.hpp"

#include <fmt/format.h>

#include "analysis/verdict.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "catalog/heuristics.hpp"
#include "catalog/maps/partitions.hpp"
#include "events/footprint.hpp"
#include "geometry/path.hpp"
#include "search/engine/prepared_map.hpp"

namespace pathscope {
namespace {

struct Measured {
  Verdict verdict;
  Outcome outcome;
  Footprint footprint;
  double seconds = 1e9;
  std::size_t table_bytes = 0;

  // Missing a path is worse than any detour.
  std::pair<double, std::uint64_t> badness() const {
    return {verdict.shortest && !verdict.cost ? 1e9 : verdict.excess(), outcome.expanded};
  }
};

Measured measure_query(const Planner& planner, const Query& query, int repeats,
                       Workspace& workspace, Progress* progress) {
  Measured measured;
  Gauge gauge(planner.positions().node_count());
  measured.outcome = planner.solve(query.start, query.goal, workspace, &gauge, progress);
  if (const PreparedMap* tables = planner.prepared()) measured.table_bytes = tables->bytes();
  measured.footprint = gauge.footprint;
  for (const Stopwatch all; repeats > 0 && all.seconds() < 0.2; --repeats) {
    const Stopwatch stopwatch;
    planner.solve(query.start, query.goal, workspace, nullptr, progress);
    measured.seconds = std::min(measured.seconds, stopwatch.seconds());
  }
  measured.verdict = judge(planner, query.start, query.goal, measured.outcome, workspace, progress);
  measured.verdict.best = measured.outcome.path = measured.outcome.unsmoothed = Path();
  return measured;
}

Measured measure_scene(const Scene& scene, Progress* progress) {
  const ScenePlanner planner(scene, progress);
  Measured measured;
  Gauge gauge;
  Workspace workspace;
  const auto session = planner.begin({.workspace = &workspace, .observer = &gauge});
  measured.outcome = session->finish(progress);
  measured.footprint = gauge.footprint;
  const Stopwatch stopwatch;
  planner.begin({.workspace = &workspace})->finish(progress);
  measured.seconds = stopwatch.seconds();
  measured.verdict =
      judge(scene, planner, measured.outcome, session->space().names(), workspace, progress);
  return measured;
}

constexpr std::size_t kTimeColumn = 8;

Table comparison_columns() {
  return {"Plan",
          {{"Found"},
           {"Cost", 2},
           {"Excess %", 2},
           {"Expanded"},
           {"Most open"},
           {"Checks"},
           {"Scans"},
           {"KiB", 1},
           {"ms", 3},
           {"Table KiB", 1}}};
}

std::vector<std::optional<double>> means_of(const std::vector<Measured>& all) {
  const auto mean = [&](bool of_found, auto value) -> std::optional<double> {
    double sum = 0;
    int count = 0;
    for (const Measured& one : all) {
      if (of_found && !one.verdict.cost) continue;
      sum += static_cast<double>(value(one));
      ++count;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
  };
  // A browser's coarse clock may not tick at all during a search.
  const auto ms = mean(false, [](const Measured& one) { return one.seconds * 1e3; });
  return {
      static_cast<double>(std::ranges::count_if(
          all, [](const Measured& one) { return one.verdict.cost.has_value(); })),
      mean(true, [](const Measured& one) { return *one.verdict.cost; }),
      mean(true, [](const Measured& one) { return 100 * one.verdict.excess(); }),
      mean(false, [](const Measured& one) { return one.outcome.expanded; }),
      mean(false, [](const Measured& one) { return one.footprint.largest_open; }),
      mean(false, [](const Measured& one) { return one.outcome.sight_checks; }),
      mean(false, [](const Measured& one) { return one.outcome.scans; }),
      mean(false,
           [](const Measured& one) { return static_cast<double>(one.footprint.bytes()) / 1024; }),
      ms == 0 ? std::nullopt : ms,
      mean(false, [](const Measured& one) { return static_cast<double>(one.table_bytes) / 1024; })};
}

// In the window's own words, as "weight 2" or "ties: smaller g".
std::string setting_label(const ParameterInfo& setting, double value, Scale scale) {
  const std::string name = lower_case(setting.label);
  // The label and the value of these three say too little.
  if (setting.key == "moves") return setting.to_text(value) + " directions";
  if (setting.key == "search") return setting.to_text(value) + " search";
  if (setting.key == "max_expansions")
    return "at most " + counted(std::llround(value), "expansion");
  if (setting.is_length() && scale.is_known())
    return fmt::format("{} {}", name, scale.chosen(value));
  if (setting.type == ParameterInfo::Type::Switch) return value != 0 ? name : name + ": off";
  if (setting.choices.empty()) return fmt::format("{} {}", name, setting.to_text(value));
  return fmt::format("{}: {}", name, lower_case(setting.to_label(value)));
}

std::string label_in(World world, const SearchSettings& plan, const std::string& heuristic,
                     Scale scale = {}) {
  std::string label = find_algorithm(plan.algorithm).label;
  if (plan.partition != "grid")
    label += " on a " + lower_case(find_partition(plan.partition).label);
  if (why_unused(plan, "heuristic").empty()) label += ", " + heuristic;
  for (const auto& setting : search_parameters()) {
    if (setting.get(plan) == setting.get(SearchSettings()) ||
        !why_unused(plan, setting.key, world).empty())
      continue;
    label += ", " + setting_label(setting, setting.get(plan), scale);
  }
  // Beside a pane that pays for the costmap, its lower cost would mislead.
  if (plan.inflation > 0 && !why_unused(plan, "inflation", world).empty() && world == World::Map)
    label += ", ignores the costmap";
  return label;
}

}  // namespace

std::string plan_label(const SearchSettings& plan, Scale scale) {
  return label_in(World::Map, plan, heuristic_label(plan), scale);
}

std::string plan_label(const Scene& scene, std::size_t pane) {
  if (scene.is_map()) return plan_label(scene.plan_of(pane), scene.scale());
  return label_in(scene.world(), scene.plan_of(pane), heuristic_in(scene, pane).label);
}

Comparison compare_panes(const Scene& scene, Progress* progress) {
  Comparison comparison = {comparison_columns(), {}, 1};
  for (std::size_t pane = 0; pane <= scene.compared_settings.size(); ++pane) {
    Table::Row row = {plan_label(scene, pane),
                      std::vector<std::optional<double>>(comparison.table.columns.size())};
    try {
      row.values = means_of({measure_scene(scene_of_pane(scene, pane), progress)});
      if (plays_graph_trace(scene.plan_of(pane))) row.values[kTimeColumn].reset();
    } catch (const InputError& error) {
      row.name += fmt::format(": {}", error.what());
    }
    comparison.table.rows.push_back(std::move(row));
  }
  return comparison;
}

Comparison compare_plans(const Scene& scene, const std::vector<SearchSettings>& plans,
                         const std::vector<Query>& asked, Progress* progress,
                         const std::function<void(const Comparison&)>& after_row) {
  const Grid grid = search_grid(scene);
  const bool has_tolerance =
      std::ranges::any_of(plans, [](const SearchSettings& plan) { return plan.tolerance > 0; });
  std::vector<Query> queries = asked;
  std::erase_if(queries, [&](const Query& query) {
    return !grid.is_free(query.start) || (!has_tolerance && !grid.is_free(query.goal));
  });
  Comparison comparison = {comparison_columns(), {}, queries.size()};
  // A workspace takes twelve bytes a cell.
  std::vector<Workspace> workspaces(is_huge(grid) ? 1 : threads_for(progress));
  for (const SearchSettings& plan : plans) {
    Table::Row& row = comparison.table.rows.emplace_back(
        Table::Row{plan_label(plan, scene.scale()),
                   std::vector<std::optional<double>>(comparison.table.columns.size())});
    auto& worst = comparison.worst.emplace_back();
    try {
      Scene planned = scene;
      planned.plan = plan;
      const Planner planner(planned, progress);
      for (const Query& query : queries) {
        if (!planner.graph().grid().is_free(query.start) ||
            !planner.graph().grid().is_free(planner.goal_for(query.start, query.goal)))
          throw InputError("an endpoint is too near a wall");
      }
      std::vector<Measured> all(queries.size());
      const bool alone = queries.size() == 1;
      parallel_for(
          queries.size(), static_cast<int>(workspaces.size()), [&](std::size_t index, int thread) {
            report(progress, (static_cast<double>(&plan - plans.data()) +
                              static_cast<double>(index) / static_cast<double>(queries.size())) /
                                 static_cast<double>(plans.size()));
            all[index] = measure_query(planner, queries[index], alone ? 5 : 1, workspaces[thread],
                                       alone ? progress : nullptr);
          });
      row.values = means_of(all);
      // Playing a trace says nothing of the time that it took.
      if (is_imported(plan)) row.values[kTimeColumn].reset();
      if (!all.empty())
        worst = queries[std::ranges::max_element(all, {}, &Measured::badness) - all.begin()];
    } catch (const InputError& error) {
      row.name += fmt::format(": {}", error.what());
    }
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

std::vector<Query> even_sample(const std::vector<Query>& queries, std::size_t count) {
  if (count >= queries.size()) return queries;
  std::vector<Query> sample(count);
  for (std::size_t index = 0; index < count; ++index)
    sample[index] = queries[index * queries.size() / count];
  return sample;
}

Table sweep_weights(const Scene& scene, Progress* progress) {
  Table table = {"Plan", {{"Weight", 2}, {"Expanded"}, {"Cost", 2}}};
  const ScenePlanner base(scene, progress);
  Workspace workspace;
  Scene weighted = scene;
  for (const double weight : {0.0, 0.5, 0.75, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0}) {
    weighted.plan.weight = weight;
    Measured measured;
    if (base.has_map()) {
      const Planner planner = base.map().with(weighted.plan);
      measured.outcome = planner.solve(*scene.start, *scene.goal, workspace, nullptr, progress);
      const Measure measure = planner.measure(measured.outcome, *scene.start, *scene.goal);
      if (measured.outcome.found() && measure.valid()) measured.verdict.cost = measure.cost;
    } else {
      measured = measure_scene(weighted, progress);
    }
    table.rows.push_back(
        {plan_label(weighted),
         {weight, static_cast<double>(measured.outcome.expanded), measured.verdict.cost}});
  }
  return table;
}

namespace {

std::pair<double, double> graph_size(const Planner& planner) {
  if (const PartitionGraph* partition_graph = planner.partition_graph())
    return {partition_graph->points()->size(), partition_graph->edge_count()};
  const GridGraph& graph = planner.graph();
  double moves = 0;
  for (NodeId node = 0; node < graph.node_count(); ++node)
    moves += std::popcount(graph.moves(node));
  return {graph.grid().cell_count() - graph.grid().count(kWall), moves / 2};
}

std::vector<std::optional<double>> measure_partition(const Planner& taut,
                                                     const SearchSettings& plan,
                                                     const std::vector<Query>& queries,
                                                     Progress* progress) {
  const Stopwatch building;
  const Planner planner(taut.ground(), plan, progress);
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

Table compare_partitions(const Grid& grid, double radius, const std::vector<Query>& queries,
                         Progress* progress) {
  Table table = {"Partition",
                 {{"Nodes"}, {"Edges"}, {"Build ms", 2}, {"Expanded"}, {"Over taut %", 2}}};
  SearchSettings plan = {{}, "taut"};
  plan.radius = radius;
  const Planner taut(grid, plan, progress);
  const auto add_row = [&](const std::string& name) {
    Table::Row& row = table.rows.emplace_back(
        Table::Row{name, std::vector<std::optional<double>>(table.columns.size())});
    try {
      row.values = measure_partition(taut, plan, queries, progress);
    } catch (const InputError& error) {
      row.name += fmt::format(": {}", error.what());
    }
  };
  for (const Partition& partition : partitions()) {
    std::tie(plan.algorithm, plan.partition) = std::pair("astar", partition.id);
    add_row(partition.label);
  }
  std::tie(plan.algorithm, plan.partition) = std::pair("hpa", "grid");
  add_row("HPA*, clusters of 8");
  return table;
}

}  // namespace pathscope
