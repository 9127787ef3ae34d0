// A user's own search, as a command. It is never saved, and never comes from a file.
#pragma once

#include <functional>

#include "analysis/maps/programs/program_test.hpp"

namespace pathscope {

struct Program {
  // `{map}` in a word becomes the path of a text map, which is also its standard input.
  // `{start_cost}` and `{goal_cost}` become the costs of the cells that its S and G hide.
  std::vector<std::string> command;
  StatedRules stated = {};
  double seconds = 10;  // after which a run is stopped
  int revision = 0;     // goes up to ask for a new run, as when its source is saved

  friend bool operator==(const Program&, const Program&) = default;
};

// Words are separated by spaces, except within double quotes. No shell sees them.
std::vector<std::string> command_words(const std::string& line);
std::string command_line_of(const std::vector<std::string>& words);

// The scene as the program knows it: S and G cost 1, unless the command passes their costs on.
MapScene as_told(const Program& program, MapScene asked);

// Runs the program on a scene from as_asked(). `on_part` is called from time to time with the trace
// that it has printed so far. Throws as an AskProgram does.
CellTrace ask_program(const Program& program, const MapScene& asked, Progress* progress = nullptr,
                      const std::function<void(CellTrace)>& on_part = {});

}  // namespace pathscope
