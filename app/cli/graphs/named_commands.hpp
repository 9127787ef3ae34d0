// What the commands share for graphs and puzzles, whose nodes have names.
#pragma once

#include "cli/options.hpp"
#include "pathscope/report.hpp"
#include "space/graphs/estimate_check.hpp"

namespace pathscope {

// `path_text` is the path in words, unused with --json.
int print_named_report(const Scene& scene, const Report& report, const std::string& path_text,
                       const Options& options, const Console& console);
int print_estimate_check(const Scene& scene, const EstimateCheck& check, const Options& options,
                         const Console& console);
int check_named_trace(const Loaded& loaded, const Watch* watch, const Options& options,
                      const Console& console);
std::string scene_as_file(const Scene& scene);

}  // namespace pathscope
