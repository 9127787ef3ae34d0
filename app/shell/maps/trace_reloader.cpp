#include "shell/maps/trace_reloader.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "io/files.hpp"
#include "traces/maps/conventions.hpp"

namespace pathscope {
namespace {

// Empty unless the document was opened from the trace that it plays.
std::string trace_file_of(const Document& document) {
  const PaneSettings& settings = document.scene().pane();
  const bool is_its_source =
      settings.source == PaneSource::Trace && settings.trace.of_cells &&
      document.own_file().empty() &&
      settings.trace.of_cells->name == std::filesystem::path(document.source()).filename();
  return is_its_source ? document.source() : "";
}

// Reads the trace onto the same map. Rules that the user has set stay; the rest are inferred again.
Scene read_again(const std::string& file, const Scene& scene) {
  const CellTrace& old = *scene.pane().trace.of_cells;
  Scene map = scene;
  std::tie(map.map().start, map.map().goal) = std::pair(old.map_start, old.map_goal);
  if (old.waits() > 0) map.map().fleet = {};
  Scene fresh = load_trace(read_file(file), file,
                           old.has_map && !old.declared ? std::optional(map) : std::nullopt)
                    .scene;
  check_takes("the open trace", kTakesMaps, fresh.world());
  if (old.declared) return fresh;
  const Movement inferred = infer_costs(search_grid(map_scene(scene)),
                                        {old.has_diagonals ? Moves::Eight : Moves::Four}, old);
  const Movement& shown = scene.pane();
  static_cast<Movement&>(fresh.pane()) =
      with_stated(fresh.pane(), shown,
                  {shown.moves != inferred.moves, shown.diagonal != inferred.diagonal,
                   shown.move_cost != inferred.move_cost});
  fresh.pane().corners = std::max(fresh.pane().corners, shown.corners);
  return fresh;
}

}  // namespace

bool TraceReloader::follow(Document& document) {
  if (const std::string file = trace_file_of(document); file != watched_) {
    reading_.cancel();
    watched_ = file;
    file_.watch(file.empty() ? std::vector<std::string>() : std::vector{file});
  }
  if (file_.take_change())
    reading_.start([file = watched_, scene = document.scene()](Progress&) {
      return naming_file(file, [&] { return read_again(file, scene); });
    });
  const std::optional<Scene> fresh = reading_.take();
  if (!fresh) return false;
  document.take_from_file([&](Scene& scene) {
    std::tie(scene.map().grid, scene.map().start, scene.map().goal, scene.pane()) =
        std::tie(fresh->map().grid, fresh->map().start, fresh->map().goal, fresh->pane());
    if (scene.map().fleet.given || fresh->map().fleet.given) scene.map().fleet = fresh->map().fleet;
  });
  return true;
}

}  // namespace pathscope
