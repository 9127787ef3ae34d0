#include "shell/traces/trace_reloader.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "io/files.hpp"
#include "traces/maps/conventions.hpp"

namespace pathscope {
namespace {

// Empty unless the document was opened from the trace that it plays.
std::string trace_file_of(const Document& document) {
  const SearchSettings& plan = document.scene().plan;
  const bool is_its_source =
      is_imported(plan) && document.own_file().empty() &&
      plan.imported->name == std::filesystem::path(document.source()).filename();
  return is_its_source ? document.source() : "";
}

// Over the same map. Rules that the user has set stay, and the others are inferred again.
Scene read_again(const std::string& file, const Scene& scene) {
  const ImportedSearch& old = *scene.plan.imported;
  Scene map = scene;
  std::tie(map.start, map.goal) = std::pair(old.map_start, old.map_goal);
  Scene fresh = load_trace(read_file(file), file,
                           old.has_map && !old.declared ? std::optional(map) : std::nullopt)
                    .scene;
  if (old.declared) return fresh;
  const Movement inferred =
      infer_costs(search_grid(scene), {old.has_diagonals ? Moves::Eight : Moves::Four}, old);
  const Movement& shown = scene.plan;
  static_cast<Movement&>(fresh.plan) =
      with_stated(fresh.plan, shown,
                  {shown.moves != inferred.moves, shown.diagonal != inferred.diagonal,
                   shown.move_cost != inferred.move_cost});
  fresh.plan.corners = shown.corners;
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
    std::tie(scene.grid, scene.start, scene.goal, scene.plan) =
        std::tie(fresh->grid, fresh->start, fresh->goal, fresh->plan);
  });
  return true;
}

}  // namespace pathscope
