// The plots of a search, for the side panels and beside the map.
#pragma once

#include "analysis/maps/heuristic_check.hpp"
#include "analysis/runs/replay.hpp"
#include "base/table.hpp"
#include "draw/plot.hpp"

namespace pathscope {

// A line for each of up to four runs.
Plot open_size_plot(std::span<const Run* const> runs, int step, const Theme& theme);

// The cost of the best path up to the present step, for a search that improves its path.
Plot best_cost_plot(const Replay& replay, const Theme& theme);

Plot estimate_plot(const HeuristicCheck& check, const Theme& theme);
Point estimate_dot(const HeuristicCheck& check, NodeId node);

// `sweep` is a result of sweep_weights(). The dots are labelled with their weights.
Plot weight_plot(const Table& sweep, const Theme& theme);

// `table` is a result of dominance_table().
Plot dominance_plot(const Table& table, const Theme& theme);

}  // namespace pathscope
