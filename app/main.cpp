#include <iostream>

#include "cli/command_line.hpp"
#include "platform/host.hpp"
#include "shell/application.hpp"
#include "views/search/maps/python_heuristic.hpp"
#include "views/search/traces/observer.hpp"

namespace pathscope {
namespace {

Loaded load_for_window(const std::string& file, const Options& options) {
  SceneFlags flags = options.flags;
  // Endpoints and programs need a map at once.
  if (options.command.empty() && !flags.from && !flags.to) flags.ask = Ask::IfNeeded;
  Loaded loaded = load_with_flags(file, flags);
  if (!options.command.empty()) put_program_first(loaded, options.flags);
  // The window would move an endpoint out of a wall, which is not what a flag asks for.
  if (flags.from || flags.to) {
    Scene asked = loaded.scene;
    settle_endpoints(asked);
    asked.world().choose_ends(flags.from, flags.to);
    asked.world().check_ends();
  }
  return loaded;
}

int open_window(const Options& options) {
  // With a command that is given a map, or a word on how to read it, the file is that map.
  const bool is_script = is_python_search(options.file) && !options.flags.from &&
                         !options.flags.layer && options.flags.cells.empty() &&
                         !contains(join(options.command, " "), "{map}");
  const std::string file = options.file.empty() || is_script ? "example:welcome" : options.file;
  try {
    const auto page = options.flags.page;
    Program program = program_of(options);
    if (is_script) program.command.clear();
    run_window(is_script ? load(file) : load_for_window(file, options), file,
               {page ? std::optional<std::size_t>(*page - 1) : std::nullopt, program,
                is_script ? std::optional(script_of(options)) : std::nullopt,
                is_script ? std::nullopt : heuristic_script(options.flags.heuristic.value_or("")),
                options.file.empty() && program.command.empty()});
  } catch (const InputError& error) {
    show_failure_to_start(error.what());
    throw;
  }
  return kExitDone;
}

}  // namespace
}  // namespace pathscope

int main(int argc, char** argv) {
  pathscope::prepare_streams();
  return pathscope::run_command_line({argv + 1, argv + argc}, {std::cout, std::cerr, &std::cin},
                                     pathscope::open_window);
}
