// A user's search as a command, which prints its events or its path.
#pragma once

#include "views/search/traces/program.hpp"

namespace pathscope {

// Words are separated by spaces, except within double quotes. No shell sees them.
std::vector<std::string> command_words(const std::string& line);
std::string command_line_of(const std::vector<std::string>& words);

Trace ask_command(const Program& program, const Scene& asked, const Asking& asking,
                  Progress* progress);

}  // namespace pathscope
