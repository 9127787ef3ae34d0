// What algorithm, heuristic, weight, rules and partition promise together, on any map.
#pragma once

#include "search/guarantee.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

Guarantee guarantee_of(const PaneSettings& settings, bool has_terrain);
// On one graph or puzzle.
Guarantee guarantee_of(const PaneSettings& settings, SpaceFacts facts);

}  // namespace pathscope
