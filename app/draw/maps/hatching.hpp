// Diagonal lines over terrain, which tell it from a search at any zoom and in any colours.
#pragma once

#include <functional>

#include "draw/paint_context.hpp"

namespace pathscope {

class Hatching {
 public:
  void draw(const PaintContext& context, const Grid& grid);

 private:
  void find_strokes(const PaintContext& context, double gap);

  // The strokes are kept until one of these three changes.
  Grid grid_;
  Camera camera_;
  Box box_;
  std::vector<std::array<Point, 2>> strokes_;
};

// The cheapest and the dearest terrain in a sample of the cells in view, of those that `counts`.
std::pair<Terrain, Terrain> terrain_in_view(const Viewport& viewport, const Grid& grid,
                                            const std::function<bool(Terrain)>& counts);

}  // namespace pathscope
