// The subcommands. Each returns an exit status, and throws InputError for bad input.
#pragma once

#include "cli/options.hpp"

namespace pathscope {

int solve_command(const Options& options, const Console& console);
int bench_command(const Options& options, const Console& console);
int heuristic_command(const Options& options, const Console& console);
int simulate_command(const Options& options, const Console& console);
int render_command(const Options& options, const Console& console);
int export_command(const Options& options, const Console& console);
int trace_command(const Options& options, const Console& console);
int watch_command(const Options& options, const Console& console);
int test_command(const Options& options, const Console& console);
int check_command(const Options& options, const Console& console);
int generate_command(const Options& options, const Console& console);
int assign_command(const Options& options, const Console& console);
int mark_command(const Options& options, const Console& console);
int info_command(const Options& options, const Console& console);
int list_command(const Options& options, const Console& console);

}  // namespace pathscope
