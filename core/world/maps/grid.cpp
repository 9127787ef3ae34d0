#include "world/maps/grid.hpp"

#include <limits>

#include <fmt/format.h>

#include "base/error.hpp"

namespace pathscope {

void check_map_size(std::int64_t width, std::int64_t height, int line) {
  if (width < 1 || height < 1) {
    throw InputError(fmt::format("a map of {} by {} has no cells", width, height), line);
  }
  if (width > kLongestSide || height > kLongestSide || width * height > kMostCells) {
    throw InputError(fmt::format("a map of {} by {} is too large: the limits are 32,768 cells a "
                                 "side and {} million cells",
                                 width, height, kMostCells / 1'000'000),
                     line);
  }
}

Grid::Grid(int width, int height, Terrain fill) : width_(width), height_(height) {
  check_map_size(width, height);
  bands_ = std::make_shared<std::vector<std::shared_ptr<Band>>>(
      (height + kBandRows - 1) / kBandRows, std::make_shared<Band>(kBandRows * width, fill));
}

void Grid::set(Cell cell, Terrain terrain) {
  if (contains(cell) && at(cell) != terrain) edit_row(cell.y)[cell.x] = terrain;
}

std::span<Terrain> Grid::edit_row(int y) {
  if (bands_.use_count() > 1)
    bands_ = std::make_shared<std::vector<std::shared_ptr<Band>>>(*bands_);
  auto& band = (*bands_)[y / kBandRows];
  if (band.use_count() > 1) band = std::make_shared<Band>(*band);
  return {band->data() + y % kBandRows * width_, static_cast<std::size_t>(width_)};
}

std::size_t Grid::bytes_beyond(const Grid& other) const {
  std::size_t bytes = 0;
  for (int y = 0; y < height_; y += kBandRows) {
    if (!same_size(other) || !shares_row(other, y)) bytes += sizeof(Terrain) * kBandRows * width_;
  }
  return bytes;
}

int Grid::count(Terrain terrain) const {
  int total = 0;
  for (int y = 0; y < height_; ++y) total += static_cast<int>(std::ranges::count(row(y), terrain));
  return total;
}

bool operator==(const Grid& a, const Grid& b) {
  if (!a.same_size(b)) return false;
  for (int y = 0; y < a.height() && !a.shares_all(b); ++y) {
    if (!a.shares_row(b, y) && !std::ranges::equal(a.row(y), b.row(y))) return false;
  }
  return true;
}

TerrainRange terrain_range(const Grid& grid) {
  Terrain below_cheapest = std::numeric_limits<Terrain>::max();
  Terrain dearest = kWall;
  for (int y = 0; y < grid.height(); ++y) {
    for (const Terrain terrain : grid.row(y)) {
      // A wall wraps round to the top, which keeps it out of the minimum without a branch.
      below_cheapest = std::min(below_cheapest, static_cast<Terrain>(terrain - 1));
      dearest = std::max(dearest, terrain);
    }
  }
  return dearest == kWall ? TerrainRange{}
                          : TerrainRange{static_cast<Terrain>(below_cheapest + 1), dearest};
}

Cell cell_within(const Grid& grid, Point point) {
  return cell_at({std::clamp(point.x, 0.0, grid.width() - 1.0),
                  std::clamp(point.y, 0.0, grid.height() - 1.0)});
}

}  // namespace pathscope
