// Makes a map smaller while it still shows a fault.
#include <utility>

#include "analysis/maps/counterexample.hpp"

namespace pathscope {
namespace {

// Without one column (`across` is (1, 0)) or one row (0, 1). Nothing if an endpoint is in it.
std::optional<MapScene> without_line(const MapScene& scene, Cell across, int line) {
  const auto place = [&](Cell cell) { return cell.x * across.x + cell.y * across.y; };
  if (place(*scene.start) == line || place(*scene.goal) == line) return std::nullopt;
  MapScene smaller = scene;
  smaller.grid = Grid(scene.grid.width() - across.x, scene.grid.height() - across.y);
  for (int index = 0; index < smaller.grid.cell_count(); ++index) {
    const Cell cell = smaller.grid.cell(index);
    smaller.grid.set(cell, scene.grid.at(cell + across * (place(cell) >= line)));
  }
  for (Cell* end : {&*smaller.start, &*smaller.goal}) *end = *end - across * (place(*end) > line);
  return smaller;
}

}  // namespace

MapScene shrunk(MapScene scene, const std::function<bool(const MapScene&)>& still_shows) {
  const auto take = [&](const std::optional<MapScene>& simpler) {
    if (simpler && still_shows(*simpler)) scene = *simpler;
  };
  for (Grid before; std::exchange(before, scene.grid) != scene.grid;) {
    for (int x = scene.grid.width(); x-- > 0;) take(without_line(scene, {1, 0}, x));
    for (int y = scene.grid.height(); y-- > 0;) take(without_line(scene, {0, 1}, y));
    for (int index = 0; index < scene.grid.cell_count(); ++index) {
      MapScene simpler = scene;
      simpler.grid.set(scene.grid.cell(index), kPlain);
      if (simpler.grid != scene.grid) take(simpler);
    }
  }
  return scene;
}

}  // namespace pathscope
