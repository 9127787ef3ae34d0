// Whether one of our algorithms could have made another program's run, under some order of ties.
#pragma once

#include "analysis/runs/run.hpp"
#include "traces/maps/placing.hpp"

namespace pathscope {

// Throws InputError for an algorithm whose runs cannot be told from a trace.
void check_expectable(const std::string& algorithm);

// The first thing that `expected` could not have done. It has the algorithm, its heuristic and its
// weight; the rules of movement are the run's, and the endpoints the map's.
std::optional<Cause> first_departure(const Run& run, const PaneSettings& expected,
                                     StatedRules stated = {}, Progress* progress = nullptr);

// The run's causes in that light. What the expected algorithm would do too is no fault.
std::vector<Cause> causes_when_expected(const Run& run, const std::optional<Cause>& departure);

}  // namespace pathscope
