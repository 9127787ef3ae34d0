// A trace that Pathscope exported carries its scene, whose settings say how the search worked.
#pragma once

#include "world/pane_settings.hpp"

namespace pathscope {

// Throws InputError, naming the algorithm, if such a trace cannot be played.
DeclaredMethod declared_method(const PaneSettings& settings, bool carries_result);

}  // namespace pathscope
