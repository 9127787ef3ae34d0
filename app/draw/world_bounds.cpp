#include "draw/world_bounds.hpp"

#include "draw/puzzles/board_painter.hpp"

namespace pathscope {

Bounds world_bounds(const Scene& scene) {
  if (scene.is_map()) return bounds_of(scene.grid);
  if (scene.puzzle) return kPuzzleBounds;
  // With few nodes there must be room to draw more.
  const Point least = scene.graph->nodes.size() < 3 ? Point(28, 18) : Point(14, 7);
  const Bounds nodes = scene.graph->bounds();
  const Point half = glm::max(nodes.max - nodes.min, least) / 2.0;
  return {nodes.middle() - half, nodes.middle() + half};
}

}  // namespace pathscope
