// What a trace that Pathscope exported tells of its search, by the scene that it carries.
#pragma once

#include "world/pane_settings.hpp"

namespace pathscope {

// Throws InputError, naming the algorithm, if such a trace cannot be played.
DeclaredMethod declared_method(const PaneSettings& settings, bool carries_result);

}  // namespace pathscope
