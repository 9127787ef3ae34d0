// A method on a map, written out for use outside the window.
#pragma once

#include <string>

#include "world/pane_settings.hpp"

namespace pathscope {

// A command for a POSIX shell. `saved` are the settings that `file` holds, which it overrides.
std::string as_command(const PaneSettings& method, const std::string& file,
                       const PaneSettings& saved);

// A whole program for the library, which plans between two cells of the map in `file`.
std::string as_cpp(const PaneSettings& method, const std::string& file, Cell start, Cell goal);

}  // namespace pathscope
