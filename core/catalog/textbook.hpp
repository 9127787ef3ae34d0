// What the choices of a tree search and of the goal test do to an algorithm's description.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

// With the pseudocode and the rules that those choices give it.
AlgorithmInfo with_choices(AlgorithmInfo algorithm, SearchKind search, GoalTest goal_test);

// What is left of the algorithm's own guarantee. The settings are those that take effect.
Guarantee with_choices(Guarantee own, const AlgorithmInfo& algorithm, const PaneSettings& settings);

}  // namespace pathscope
