// The commands whose output depends on the world. Each gives the exit status.
#pragma once

#include <pathscope/report.hpp>

#include "cli/options.hpp"

namespace pathscope {

struct WorldCommands {
  // Prints the result of `solve`.
  int (*solve)(const Scene& scene, Report&& report, const Options& options, const Console& console);
  int (*heuristic)(const Scene& scene, const Options& options, const Console& console);
  // Adds the world's facts to `json`, and returns the same facts as text.
  std::string (*info)(const Loaded& loaded, Json& json);
  // `watch` is null unless the trace is a watched program's own run.
  int (*trace)(const Loaded& loaded, const Watch* watch, const Options& options,
               const Console& console);
  // A problem on which `test` has found a program wrong: as lines for people, and as a file.
  std::string (*problem_text)(const Scene& scene);
  std::string (*problem_file)(const Scene& scene);
};
// Applies `--query`. Throws InputError unless the file is a scenario with such a query.
void pick_query(Loaded& loaded, int index);

const WorldCommands& map_commands();
const WorldCommands& graph_commands();
const WorldCommands& puzzle_commands();
inline const WorldCommands& commands_of(const Scene& scene) {
  return scene.by_world(map_commands, graph_commands, puzzle_commands)();
}

// Solves the scene through the library's public interface, and prints the result.
int solve_scene(const Scene& scene, const Options& options, const Console& console);
// The fields that `solve --json` has in every world.
Json report_json(const Report& report);
// "Guarantee: …", as a line.
std::string guarantee_line(const Report& report);

// The `trace` command on a map.
int check_cell_trace(const Loaded& loaded, const Watch* watch, const Options& options,
                     const Console& console);

}  // namespace pathscope
