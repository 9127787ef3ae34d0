// All that one cell sees, by the shader and by threads. It uses the display if there is one.
#include <SDL.h>
#include <fmt/format.h>

#include "base/parallel.hpp"
#include "bench/benchmarks.hpp"
#include "render/gl_sight.hpp"
#include "render/window/display.hpp"
#include "space/maps/sight.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

struct Outlook {
  std::string name;
  Grid grid;
  std::vector<Cell> eyes;
};

std::vector<Outlook> outlooks() {
  std::vector<Outlook> all;
  for (const BenchMap& map : bench_maps(5)) {
    if (map.name != "Berlin_0_256" && map.name != "AR0011SR" && map.name != "TheFrozenSea")
      continue;
    all.push_back({map.name, map.grid, {}});
    for (const Query& query : map.queries) all.back().eyes.push_back(query.start);
  }
  // A line ends at its first wall, so an open map is the most work for its size.
  all.push_back({"1,000 × 1,000, no walls", Grid(1000, 1000), {{0, 0}}});
  Grid large = generate(3000, 3000, {MapKind::Random, 1, 0.005});
  large.set({1500, 1500}, kPlain);
  all.push_back({"3,000 × 3,000, 0.5% walls", large, {{1500, 1500}}});
  return all;
}

void print_row(const Outlook& outlook, GlSight& shader) {
  const GridGraph graph(outlook.grid, {});
  const auto by_shader = [&](Cell eye) {
    return shader.visible_cells(outlook.grid, Corners::Avoid, eye);
  };
  for (const Cell eye : outlook.eyes) {
    if (by_shader(eye) != visible_cells(graph, eye, core_count()))
      throw input_error("the shader and the threads see different cells on {}", outlook.name);
  }
  const auto timed = [&](const std::function<void(Cell)>& look) {
    return best_seconds([&] { std::ranges::for_each(outlook.eyes, look); }) /
           static_cast<double>(outlook.eyes.size());
  };
  const double alone = timed([&](Cell eye) { visible_cells(graph, eye, 1); });
  const double threads = timed([&](Cell eye) { visible_cells(graph, eye, core_count()); });
  fmt::print("| {} | {} | {} | {} |\n", outlook.name, rounded(alone * 1e3),
             rounded(alone / threads), rounded(alone / timed(by_shader)));
}

}  // namespace

void bench_visibility() {
  if (std::getenv("DISPLAY") == nullptr) SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  const Display display(800, 500);
  GlSight shader;
  fmt::print(
      "OpenGL renderer: {}. The window chooses the {}.\n\n"
      "| Map | One thread, ms | {} threads, speed-up | Shader, speed-up |\n|---|--:|--:|--:|\n",
      GlSight::renderer(), is_quicker_than_threads(shader, core_count()) ? "shader" : "threads",
      core_count());
  for (const Outlook& outlook : outlooks()) print_row(outlook, shader);
  fmt::print("\n");
}

}  // namespace pathscope
