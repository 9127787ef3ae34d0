// "Which should I use?": every method on the same queries of one map.
#pragma once

#include "analysis/comparison.hpp"

namespace pathscope {

// In the order of the table's first columns.
enum class Criterion { Cost, Turns, Clearance, Expansions, Time };

// What the methods have in common: the pane's rules of movement, its agent and its sensor.
PaneSettings common_ground(const PaneSettings& pane);

// A row for each method, of means over up to `count` queries that have a path. They are taken from
// `queries`, or are random if that is empty. Throws InputError if there is no such query.
Comparison try_methods(const MapScene& scene, std::vector<Query> queries, int count,
                       Progress* progress = nullptr, const RowWatcher& after_row = {});

// The rows that can be ranked, the best first. Of two equal ones, the quicker comes first.
std::vector<std::size_t> ranking(const Comparison& tried, Criterion criterion);

}  // namespace pathscope
