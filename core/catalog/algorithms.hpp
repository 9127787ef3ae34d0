// The list of searches.
#pragma once

#include <span>

#include "search/algorithm_info.hpp"

namespace pathscope {

std::span<const AlgorithmInfo> algorithms();

// Throws InputError, listing the ids.
const AlgorithmInfo& find_algorithm(std::string_view id);
// The same, as these settings make it. For a trace or a program, it is their player.
const AlgorithmInfo& algorithm_of(const PaneSettings& settings);

// The heading of its group in a menu.
const char* family_label(Family family);

}  // namespace pathscope
