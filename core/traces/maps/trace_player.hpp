// Plays the plan's imported search as if it were one of ours, mistakes and all.
#pragma once

#include "search/algorithm_info.hpp"

namespace pathscope {

// It stands in place of an algorithm. Its search throws InputError for other endpoints than the
// trace's.
AlgorithmInfo trace_player_info();

// It stands for the user's program until that has run and given a trace. A scene never holds the
// command, so by itself it is always refused.
AlgorithmInfo program_info();

}  // namespace pathscope
