// Whether one of our algorithms could have made another program's run, under some order of ties.
#pragma once

#include "analysis/runs/run.hpp"
#include "traces/maps/placing.hpp"

namespace pathscope {

// Throws InputError for an algorithm whose runs cannot be recognised in a trace.
void check_expectable(const std::string& algorithm);

// The first step of the run that the expected algorithm could not have taken. `expected` gives the
// algorithm, heuristic and weight. The run gives the rules of movement, and the map the endpoints.
std::optional<Cause> first_departure(const Run& run, const PaneSettings& expected,
                                     StatedRules stated = {}, Progress* progress = nullptr);

// The run's causes, with the departure from first_departure() among them. Without a departure, what
// the expected algorithm would do too is no fault.
std::vector<Cause> causes_when_expected(const Run& run, const std::optional<Cause>& departure);

}  // namespace pathscope
