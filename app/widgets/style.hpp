#pragma once

#include "draw/theme.hpp"

namespace pathscope {

// Gives Dear ImGui the theme's colours and the project's spacing.
void apply_style(const Theme& theme, float scale, bool for_fingers);

}  // namespace pathscope
