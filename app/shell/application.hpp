#pragma once

#include "io/load.hpp"
#include "views/search/traces/program.hpp"

namespace pathscope {

struct WindowStart {
  std::optional<std::size_t> page;  // of a lesson, counted from 0
  Program program;
  std::optional<Script> script;     // shown in place of the scene, and not run
  std::optional<Script> heuristic;  // that has given the first pane its table of h
  bool may_resume;  // the user has named no file, so a lesson that was left open comes back
};

// Shows the scene in a window, with the user's own settings, until the user quits.
void run_window(Loaded loaded, const std::string& source, const WindowStart& start);

}  // namespace pathscope
