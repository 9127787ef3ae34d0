#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/json.hpp"

namespace pathscope {

int info_command(const Options& options, const Console& console) {
  const Loaded loaded = load(options.file);
  const Scene& scene = loaded.scene;
  const int blocked = search_grid(scene).count(kWall);
  const int free = scene.grid.cell_count() - blocked;
  if (options.json) {
    Json json = Json::object();
    json.add("format", format_id(loaded.format))
        .add("width", scene.grid.width())
        .add("height", scene.grid.height());
    json.add("free", free).add("blocked", blocked).add("unknown", 0);
    json.add("start", scene.start).add("goal", scene.goal).add("queries", loaded.queries.size());
    console.out << json.dump();
    return kExitDone;
  }
  console.out << fmt::format("{}, {} by {}: {} free, {} blocked\n", format_id(loaded.format),
                             scene.grid.width(), scene.grid.height(), with_commas(free),
                             with_commas(blocked));
  if (scene.start) console.out << "start " << to_text(*scene.start) << "\n";
  if (scene.goal) console.out << "goal " << to_text(*scene.goal) << "\n";
  if (!loaded.queries.empty())
    console.out << "queries " << with_commas(loaded.queries.size()) << "\n";
  return kExitDone;
}

}  // namespace pathscope
