// How time and memory grow from one million cells to ten million.
#include <fstream>

#include <fmt/format.h>
#include <malloc.h>

#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "views/search/maps/overlays/overlays.hpp"
#include "world/maps/editing/generate.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

// A line of Linux's account of this process, in MiB.
double memory_line(std::string_view name) {
  const std::string status = read_file("/proc/self/status");
  return parse_real(split(std::string_view(status).substr(status.find(name), 40), " \t")[1])
             .value() /
         1024;
}

struct Spent {
  double seconds;
  double mebibytes;
};

// Memory is handed back before each try, so that small maps pay for fresh pages as large ones do.
Spent spent_on(const std::function<void()>& work) {
  Spent spent = {1e9, 0};
  for (int repeat = 0; repeat < 3 && (repeat == 0 || spent.seconds < 1); ++repeat) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";  // resets the peak
    const double before = memory_line("VmRSS:");
    spent = {std::min(spent.seconds, best_seconds(work, 1)),
             std::max(0.1, memory_line("VmHWM:") - before)};
  }
  return spent;
}

std::vector<std::pair<std::string, Spent>> costs_at(int side) {
  MapScene scene = flood_scene(side, side);
  const std::string text = to_text_map(scene);
  std::vector<std::pair<std::string, Spent>> costs = {
      {"Load", spent_on([&] { load_bytes(text); })}};
  costs.emplace_back(
      "Prepare, and flood by Dijkstra", spent_on([&] {
        Workspace workspace;
        PreparedMap(scene.grid, scene.settings).solve(*scene.start, *scene.goal, workspace);
      }));
  costs.emplace_back("The same, recorded and judged", spent_on([&] { record_run(scene); }));
  const auto run = record_run(scene);
  const auto& overlays = find_parameter(layer_parameters(), "overlay")->choices;
  for (int index = 1; index < std::ssize(overlays); ++index) {
    Progress progress;
    const OverlayRequest order = {static_cast<Overlay>(index), run,          &light_theme(),
                                  run->log.last_step(),        *scene.start, run};
    costs.emplace_back("Overlay: " + overlays[index].label,
                       spent_on([&] { make_overlay(order, progress); }));
  }
  return costs;
}

}  // namespace

MapScene flood_scene(int width, int height) {
  MapScene scene;
  scene.grid = generate(width, height, {MapKind::Random, 1, 0.1});
  scene.start = Cell{2, 2};
  scene.goal = Cell{width - 3, height - 3};
  for (const Cell end : {*scene.start, *scene.goal})
    paint_rectangle(scene.grid, end - Cell{2, 2}, end + Cell{2, 2}, kPlain);
  scene.settings.choose("dijkstra");
  return scene;
}

void bench_growth() {
  const auto small = costs_at(1000);
  const auto large = costs_at(3162);
  fmt::print(
      "| Work | Seconds at 10 million | Growth of time | MiB at 10 million | Growth of memory "
      "|\n|---|--:|--:|--:|--:|\n");
  const auto slowest_overlay = std::ranges::max_element(large, {}, [](const auto& row) {
    return row.first.starts_with("Overlay") ? row.second.seconds : 0;
  });
  for (std::size_t row = 0; row < small.size(); ++row) {
    const auto& [name, spent] = large[row];
    if (name.starts_with("Overlay") && name != slowest_overlay->first) continue;
    fmt::print("| {} | {:.2f} | {:.1f} | {:.0f} | {:.1f} |\n", name, spent.seconds,
               spent.seconds / small[row].second.seconds, spent.mebibytes,
               spent.mebibytes / small[row].second.mebibytes);
  }
}

}  // namespace pathscope
