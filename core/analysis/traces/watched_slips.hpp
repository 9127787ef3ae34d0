// The slips that only watching a program shows, as they are not in its steps.
#pragma once

#include "analysis/traces/diagnosis.hpp"

namespace pathscope {

std::vector<Cause> slips_seen_by_watching(const Run& run);

// For a run whose steps have reached the goal, and whose function returns no list of nodes.
std::optional<Cause> slip_in_result(const Run& run, const Evidence& evidence);

}  // namespace pathscope
