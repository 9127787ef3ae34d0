// What algorithm, heuristic, weight, rules and partition promise together, on any map.
#pragma once

#include "search/guarantee.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

Guarantee guarantee_of(const PaneSettings& plan, bool has_terrain);
// On one graph or puzzle.
Guarantee guarantee_of(const PaneSettings& plan, SpaceFacts facts);

}  // namespace pathscope
