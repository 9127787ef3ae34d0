// All that one cell sees, by the shader and by threads. It uses the display if there is one.
#include <SDL.h>
#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/benchmarks.hpp"
#include "render/gl_sight.hpp"
#include "render/window/display.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {

void bench_visibility() {
  if (std::getenv("DISPLAY") == nullptr) SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  const Display display(800, 500);
  GlSight shader;
  fmt::print(
      "OpenGL renderer: {}.\n\n| Map | One thread, ms | {} threads, speed-up | Shader, speed-up "
      "|\n|---|--:|--:|--:|\n",
      GlSight::renderer(), core_count());
  for (const BenchMap& map : bench_maps(5)) {
    if (map.name != "Berlin_0_256" && map.name != "AR0011SR" && map.name != "TheFrozenSea")
      continue;
    const GridGraph graph(map.grid, {});
    const auto timed = [&](const std::function<void(Cell)>& look) {
      return best_seconds([&] {
               for (const Query& query : map.queries) look(query.start);
             }) /
             static_cast<double>(map.queries.size());
    };
    const double alone = timed([&](Cell eye) { visible_cells(graph, eye, 1); });
    const double threads = timed([&](Cell eye) { visible_cells(graph, eye, core_count()); });
    const double device =
        timed([&](Cell eye) { shader.visible_cells(map.grid, Corners::Avoid, eye); });
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", map.name, alone * 1e3, alone / threads,
               alone / device);
  }
  fmt::print("\n");
}

}  // namespace pathscope
