#pragma once

#include <functional>

#include "cli/options.hpp"

namespace pathscope {

// Runs the subcommand that `arguments` name, or else `open_window`, and gives the exit status.
int run_command_line(std::vector<std::string> arguments, const Console& console,
                     const std::function<int(const Options&)>& open_window);

}  // namespace pathscope
