#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// Fills in the check and the diagnosis of a run that plays a trace on a map, and has its verdict.
void examine_cell_trace(Run& run, Progress* progress);

}  // namespace pathscope
