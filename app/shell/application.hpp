#pragma once

#include "io/load.hpp"
#include "views/search/maps/programs/program.hpp"

namespace pathscope {

struct WindowStart {
  std::optional<std::size_t> page;  // of a lesson, counted from 0
  Program program;
  bool may_resume;  // the user has named no file, so a lesson that was left open comes back
};

// Shows the scene in a window, with the user's own settings, until the user quits.
void run_window(Loaded loaded, const std::string& source, const WindowStart& start);

}  // namespace pathscope
