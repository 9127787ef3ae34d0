// The switches that are wrong in a fitted model, as causes, in the order in which to mend them.
#pragma once

#include "analysis/traces/diagnosis.hpp"
#include "traces/model/fitting.hpp"

namespace pathscope {

struct Slips {
  std::vector<Cause> harmful;  // the first is one whose mending cures the result, if there is one
  std::vector<Cause> harmless;
};

// What came of the run.
enum class RunResult { Right, Wrong, WrongElsewhere, Endless };

// `fit` is null if the search cannot be modelled. With WrongElsewhere, the steps led to a right
// result, and the program lost it afterwards.
Slips find_slips(const Evidence& evidence, const ModelFit* fit, RunResult result,
                 Progress* progress);

}  // namespace pathscope
