#include <fmt/format.h>

#include "analysis/maps/counterexample.hpp"
#include "analysis/maps/heuristic_check.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/graphs/named_spaces.hpp"
#include "cli/output.hpp"
#include "io/json/json.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {

int heuristic_command(const Options& options, const Console& console) {
  const bool map_is_output = options.out == kStandardOutput;
  if (map_is_output && options.json)
    throw InputError("--counterexample - and --json cannot share standard output");
  std::ostream& words = map_is_output || options.json ? console.err : console.out;
  const Scene scene = load_with_flags(options.file, options.plan, console).scene;
  if (!scene.is_map()) return check_named_heuristic(scene, options, console);
  const HeuristicCheck check = naming_file(options.file, [&] { return check_heuristic(scene); });
  const std::optional<Scene> found =
      options.out.empty() ? std::nullopt : find_counterexample(scene.plan);
  if (found) write_output(options.out, text_picture(*found, {}), console);

  if (options.json) {
    Json json = Json::object();
    json.add("admissible", check.admissible())
        .add("consistent", check.consistent())
        .add("cells", check.cells);
    json.add("overestimated_cells", check.overestimated_cells)
        .add("inconsistent_edges", check.inconsistent_edges);
    json.add("worst_cell", check.admissible() ? Json() : Json(check.positions.cell(check.worst)));
    json.add("largest_admissible_factor", check.largest_factor)
        .add("counterexample", found ? Json(options.out) : Json());
    console.out << json.dump();
  } else {
    words << fmt::format("{}. {}\n", check.headline(), check.explanation());
    if (found && !map_is_output)
      words << fmt::format("A* returns a longer path on this map, which is saved as {}:\n{}",
                           options.out, text_picture(*found, {}));
  }
  if (!options.out.empty() && !found) {
    words << fmt::format("No counterexample was found on {} small maps. That is no proof.\n",
                         with_commas(kCounterexampleTries));
  }
  return check.admissible() && !found ? kExitDone : kExitFailed;
}

}  // namespace pathscope
