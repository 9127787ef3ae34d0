// What the commands do with a graph or a puzzle, whose nodes have names.
#pragma once

#include "cli/options.hpp"

namespace pathscope {

// Each gives the exit status.
int solve_named(const Scene& scene, const Options& options, const Console& console);
int check_named_heuristic(const Scene& scene, const Options& options, const Console& console);
int print_named_info(const Loaded& loaded, const Options& options, const Console& console);

}  // namespace pathscope
