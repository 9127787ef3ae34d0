// What a pane's algorithm, heuristic, weight, rules and partition guarantee together.
#pragma once

#include "search/guarantee.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

Guarantee guarantee_of(const PaneSettings& settings, bool has_terrain);
// The guarantee on one graph or puzzle, which `facts` describes.
Guarantee guarantee_of(const PaneSettings& settings, SpaceFacts facts);

}  // namespace pathscope
