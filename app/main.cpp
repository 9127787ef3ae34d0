#include <iostream>

#include "cli/command_line.hpp"
#include "ui/window.hpp"

int main(int argc, char** argv) {
  using namespace pathscope;
  return run_command_line(
      {argv + 1, argv + argc}, {std::cout, std::cerr}, [](const Options& options) {
        const std::string file = options.file.empty() ? "example:welcome" : options.file;
        const Loaded loaded = load_with_flags(file, options.plan);
        run_window(loaded, file);
        return kExitDone;
      });
}
