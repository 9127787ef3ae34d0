// Tables that compare the searches of several panes in one world.
#pragma once

#include "analysis/prepared_world.hpp"
#include "base/table.hpp"
#include "events/footprint.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

// The algorithm and the settings that differ from their defaults, as "A*, Manhattan, weight 2".
std::string pane_label(const Scene& scene, std::size_t pane = 0);

// The method behind a row, in a table whose rows are not panes.
struct TriedMethod {
  PaneSettings settings;
  std::string why_apart = {};  // a sentence, if it cannot be ranked with the rest
};

struct Comparison {
  Table table;                                   // a row for each pane: means over the queries
  std::vector<std::optional<Query>> worst = {};  // each pane's worst query, by excess cost
  std::vector<TriedMethod> methods = {};
};
// Called after each row with the table so far.
using RowWatcher = std::function<void(const Comparison&)>;

// A row for each pane, between the scene's own start and goals. Timed runs are not recorded.
Comparison compare_panes(const Scene& scene, Progress* progress = nullptr,
                         const RowWatcher& after_row = {});

// The first pane at rising weights. Columns: weight, expansions, cost.
Table sweep_weights(const Scene& scene, Progress* progress = nullptr);

// One search, measured. A row of a comparison holds the means of several of these.
struct Measured {
  Outcome outcome;
  Footprint footprint;
  std::size_t table_bytes = 0;
  double seconds = 0;  // the fastest repeat; 0 if the search is not timed
  Verdict verdict = {};
};
using Means = std::vector<std::optional<double>>;

Measured measure_search(const PreparedWorld& prepared, int repeats, Workspace& workspace,
                        Progress* progress);
Table comparison_columns();
Means means_of(const std::vector<Measured>& all);
// If `measure` throws InputError, the row is empty and its name ends with the reason.
void add_measured_row(Table& table, std::string name, const std::function<Means()>& measure);

}  // namespace pathscope
