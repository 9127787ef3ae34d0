#include "draw/maps/hatching.hpp"

#include "draw/strokes.hpp"

namespace pathscope {

std::pair<Terrain, Terrain> terrain_in_view(const Viewport& viewport, const Grid& grid,
                                            const std::function<bool(Terrain)>& counts) {
  const auto [first, last] = viewport.visible(grid);
  const int side = std::max(last.x - first.x, last.y - first.y);
  const int stride = std::max(1, side / (side < 1000 ? 100 : 40));
  Terrain cheapest = kPlain;
  Terrain dearest = kPlain;
  for (int y = first.y; y <= last.y; y += stride) {
    const auto row = grid.row(y);
    for (int x = first.x; x <= last.x; x += stride) {
      const Terrain terrain = row[x];
      if (terrain == kWall || (terrain >= cheapest && terrain <= dearest) || !counts(terrain))
        continue;
      cheapest = std::min(cheapest, terrain);
      dearest = std::max(dearest, terrain);
    }
  }
  return {cheapest, dearest};
}

// Each line is x + y = sum, and the sums are `gap` apart. It is followed in pieces that lie within
// one cell, or that are a few pixels long if the cells are smaller.
void Hatching::find_strokes(const PaintContext& context, double gap) {
  const auto [first, last] = context.viewport.visible(grid_);
  const double piece = gap <= 1 ? gap : std::max(1.0, std::floor(gap / 2));
  const Point low = centre(first) - 0.5;
  const Point high = centre(last) + 0.5;
  strokes_.clear();
  for (auto line = static_cast<int>((low.x + low.y) / gap); line * gap < high.x + high.y; ++line) {
    const double sum = line * gap;
    const double begin = std::max(low.x, sum - high.y);
    const double end = std::min(high.x, sum - low.y);
    bool is_drawing = false;
    for (int index = 0; begin + index * piece < end; ++index) {
      const double from = begin + index * piece;
      const double to = std::min(end, from + piece);
      const double probe = from + std::min(piece, 1.0) / 2;
      const Terrain terrain = grid_.at(cell_at({probe, sum - probe}));
      const bool is_terrain = terrain != kPlain && terrain != kWall;
      if (is_terrain && !is_drawing) strokes_.push_back({Point(from, sum - from)});
      if (is_terrain) strokes_.back()[1] = {to, sum - to};
      is_drawing = is_terrain;
    }
  }
}

void Hatching::draw(const PaintContext& context, const Grid& grid) {
  constexpr double kLeastGap = 7;  // in pixels at scale 1
  constexpr std::size_t kMostStrokes = 1200;
  const Viewport& viewport = context.viewport;
  if (!grid.shares_all(grid_) || viewport.camera != camera_ || viewport.box != box_) {
    std::tie(grid_, camera_, box_) = std::tie(grid, viewport.camera, viewport.box);
    strokes_.clear();
    const bool has_terrain =
        terrain_in_view(viewport, grid, [](Terrain) { return true; }) != std::pair(kPlain, kPlain);
    // Scattered terrain takes a stroke for each cell, so its lines are spaced out.
    for (auto power = static_cast<int>(std::ceil(std::log2(kLeastGap / context.cell_look())));
         has_terrain; ++power) {
      find_strokes(context, std::exp2(std::max(power, -2)));
      if (strokes_.size() <= kMostStrokes) break;
    }
  }
  for (const auto& [from, to] : strokes_)
    draw_line(context.canvas, viewport.to_screen(from), viewport.to_screen(to),
              context.theme.hatching(), context.scale);
}

}  // namespace pathscope
