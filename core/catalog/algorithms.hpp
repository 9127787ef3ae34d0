// The list of searches.
#pragma once

#include <span>

#include "search/algorithm_info.hpp"

namespace pathscope {

std::span<const AlgorithmInfo> algorithms();

// Throws InputError for an unknown id, with a list of the known ones.
const AlgorithmInfo& find_algorithm(std::string_view id);
// The pane's algorithm, adapted to its tree search and goal test. For a trace or a program, it is
// the player that replays the trace.
const AlgorithmInfo& algorithm_of(const PaneSettings& settings);
// The same, in the form that it has where nodes are not on a map.
const AlgorithmInfo& algorithm_off_maps(const PaneSettings& settings);

// The family's heading in a menu.
const char* family_label(Family family);

}  // namespace pathscope
