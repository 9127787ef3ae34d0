// How much each of the puzzle's heuristics saves, by the depth of the solution.
#pragma once

#include "base/progress.hpp"
#include "base/table.hpp"

namespace pathscope {

// The effective branching factor: the b for which 1 + b + b² + ... + b^depth = nodes.
double effective_branching(double nodes, int depth);

// A row for every second depth. For each heuristic it has A*'s expansions and their effective
// branching factor, as means over the same seeded boards of exactly that depth.
constexpr int kBoardsForEachDepth = 10;
Table dominance_table(int side, int seed, Progress* progress = nullptr);

}  // namespace pathscope
