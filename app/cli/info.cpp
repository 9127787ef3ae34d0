#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/graphs/named_spaces.hpp"
#include "io/json/json.hpp"

namespace pathscope {

int info_command(const Options& options, const Console& console) {
  const Loaded loaded = load_with_flags(options.file, options.plan);
  const Scene& scene = loaded.scene;
  if (!scene.is_map()) return print_named_info(loaded, options, console);
  const Grid grid = search_grid(scene);
  const int unknown = scene.unknown ? scene.unknown->count(grid) : 0;
  const int blocked =
      grid.count(kWall) - (unknown > 0 && scene.unknown->taken_for == kWall ? unknown : 0);
  const int free = grid.cell_count() - blocked - unknown;
  const auto& trace = scene.plan.imported;
  if (options.json) {
    Json json = Json::object();
    json.add("format", format_id(loaded.format))
        .add("width", scene.grid.width())
        .add("height", scene.grid.height());
    json.add("free", free).add("blocked", blocked).add("unknown", unknown);
    json.add("metres_a_cell", scene.frame ? Json(scene.frame->cell) : Json());
    if (trace) json.add("events", trace->events_in_file).add("expansions", trace->expansions);
    json.add("start", scene.start).add("goal", scene.goal).add("queries", loaded.queries.size());
    console.out << json.add("notes", loaded.notes).dump();
    return kExitDone;
  }
  console.out << fmt::format("{}, {} by {}: {} free, {} blocked{}\n", format_id(loaded.format),
                             scene.grid.width(), scene.grid.height(), with_commas(free),
                             with_commas(blocked),
                             unknown > 0 ? fmt::format(", {} unknown", with_commas(unknown)) : "");
  if (scene.frame)
    console.out << fmt::format("{} m a cell, {:.2f} by {:.2f} m\n", scene.frame->cell,
                               grid.width() * scene.frame->cell, grid.height() * scene.frame->cell);
  if (trace) console.out << trace->size_in_words() << "\n";
  if (scene.start) console.out << "start " << to_text(*scene.start) << "\n";
  if (scene.goal) console.out << "goal " << to_text(*scene.goal) << "\n";
  if (!loaded.queries.empty())
    console.out << "queries " << with_commas(loaded.queries.size()) << "\n";
  print_notes(loaded, console.out);
  return kExitDone;
}

}  // namespace pathscope
