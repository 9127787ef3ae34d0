// How a tree search, or a goal test on generating, changes an algorithm's text and guarantee.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

// The algorithm, with the pseudocode and the rules that these choices give it.
AlgorithmInfo with_choices(AlgorithmInfo algorithm, SearchKind search, GoalTest goal_test);

// What remains of the algorithm's own guarantee under the choices in the effective() `settings`.
Guarantee with_choices(Guarantee own, const AlgorithmInfo& algorithm, const PaneSettings& settings);

}  // namespace pathscope
