#pragma once

#include "io/load.hpp"
#include "views/search/maps/programs/program.hpp"

namespace pathscope {

// Shows the scene in a window, with the user's own settings, until the user quits.
void run_window(Loaded loaded, const std::string& source, std::size_t page, const Program& program);

}  // namespace pathscope
