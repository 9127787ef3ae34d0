#include "draw/maps/sight_device.hpp"

#include "base/stopwatch.hpp"
#include "space/maps/sight.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {

bool is_quicker_than_threads(SightDevice& device, int threads) {
  if (!device.is_hardware()) return false;
  const GridGraph graph(generate(384, 384, {MapKind::Random, 1, 0.005}), {});
  const Cell eye = {192, 192};
  // The first call also compiles the shader.
  if (!device.visible_cells(graph.grid(), Corners::Avoid, eye)) return false;
  const Stopwatch both;
  device.visible_cells(graph.grid(), Corners::Avoid, eye);
  const double on_device = both.seconds();
  visible_cells(graph, eye, threads);
  return on_device < both.seconds() - on_device;
}

}  // namespace pathscope
