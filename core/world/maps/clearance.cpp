#include "world/maps/clearance.hpp"

namespace pathscope {
namespace {

// A wall n cells away along an axis is at distance n - `inset`. The inset is 0.5 to measure from a
// cell's centre, and 1 to measure from its border.
std::vector<float> gaps_to_walls(const Grid& grid, float inset, float limit) {
  const int width = grid.width();
  std::vector<float> gaps(grid.cell_count());
  for (const int way : {1, -1}) {
    std::vector<float> since_wall(width);
    for (int y = way > 0 ? 0 : grid.height() - 1; y >= 0 && y < grid.height(); y += way) {
      for (int x = 0; x < width; ++x) {
        since_wall[x] = grid.row(y)[x] == kWall ? 0 : since_wall[x] + 1;
        const float gap = std::clamp(since_wall[x] - inset, 0.0F, limit);
        gaps[y * width + x] = way > 0 ? gap : std::min(gap, gaps[y * width + x]);
      }
    }
  }
  for (int y = 0; y < grid.height(); ++y) {
    const std::vector<float> upright(&gaps[y * width], &gaps[y * width] + width);
    for (int x = 0; x < width; ++x) {
      float squared = upright[x] * upright[x];
      for (int away = 1;
           (static_cast<float>(away) - inset) * (static_cast<float>(away) - inset) < squared;
           ++away) {
        const float across = static_cast<float>(away) - inset;
        const float down =
            x < away || x + away >= width ? 0 : std::min(upright[x - away], upright[x + away]);
        squared = std::min(squared, across * across + down * down);
      }
      gaps[y * width + x] = std::sqrt(squared);
    }
  }
  return gaps;
}

}  // namespace

std::vector<float> clearances(const Grid& grid, double limit) {
  return gaps_to_walls(grid, 0.5F, static_cast<float>(limit));
}

Grid eroded(const Grid& grid, double margin) {
  if (margin <= 0) return grid;
  const std::vector<float> gaps = gaps_to_walls(grid, 1, static_cast<float>(margin + 1));
  Grid result = grid;
  for (int index = 0; index < grid.cell_count(); ++index) {
    if (gaps[index] < margin) result.set(grid.cell(index), kWall);
  }
  return result;
}

std::vector<std::array<Cell, 2>> contours(const Grid& grid) {
  std::vector<std::array<Cell, 2>> pieces;
  // Which side is free: 1, -1, or 0 where there is no border.
  const auto side = [&](Cell cell, Cell across) {
    return grid.is_free(cell) - grid.is_free(cell - across);
  };
  std::vector<int> tops(grid.width() + 1);
  for (int y = 0; y <= grid.height(); ++y) {
    for (int x = 0, left = 0; x <= grid.width(); ++x) {
      if (const int before = side({x - 1, y}, {0, 1}); before != side({x, y}, {0, 1})) {
        if (before != 0) pieces.push_back({{{left, y}, {x, y}}});
        left = x;
      }
      if (const int before = side({x, y - 1}, {1, 0}); before != side({x, y}, {1, 0})) {
        if (before != 0) pieces.push_back({{{x, tops[x]}, {x, y}}});
        tops[x] = y;
      }
    }
  }
  return pieces;
}

}  // namespace pathscope
