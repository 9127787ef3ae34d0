#include "space/maps/grid_graph.hpp"

#include "base/error.hpp"
#include "space/maps/free_space.hpp"

namespace pathscope {
namespace {

// Fills in the legal moves of one row of cells. The three input rows have 255 for a free cell, and
// begin with an extra wall. The compiler vectorizes this plain loop over bytes.
template <int kSidesNeeded>
void fill_moves(const std::uint8_t* __restrict above, const std::uint8_t* __restrict level,
                const std::uint8_t* __restrict below, std::uint8_t* __restrict moves, int width,
                std::uint8_t allowed) {
  for (int x = 0; x < width; ++x) {
    const std::uint8_t right = level[x + 2];
    const std::uint8_t down = below[x + 1];
    const std::uint8_t left = level[x];
    const std::uint8_t up = above[x + 1];
    const auto passes = [](std::uint8_t one, std::uint8_t other) -> std::uint8_t {
      return kSidesNeeded == 2 ? one & other : kSidesNeeded == 1 ? one | other : 255;
    };
    moves[x] = level[x + 1] & allowed &
               ((right & 1) | (down & 2) | (left & 4) | (up & 8) |
                (below[x + 2] & passes(right, down) & 16) | (below[x] & passes(left, down) & 32) |
                (above[x] & passes(left, up) & 64) | (above[x + 2] & passes(right, up) & 128));
  }
}

// No path crosses a cell twice, so the sum over all cells bounds every g.
void check_total_cost(const Grid& grid, const Movement& movement, Terrain dearest) {
  const double most = to_real(kInfiniteCost) / (movement.has_diagonals() ? movement.diagonal : 1);
  if (terrain_cost(dearest) * grid.cell_count() < most) return;
  double total = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (const Terrain terrain : grid.row(y)) total += terrain_cost(terrain);
  }
  if (total >= most)
    throw input_error(
        "the cells' costs add up to {:.3g}, and a path's cost can be held only up to "
        "{:.3g}: scale the costs down",
        total, most);
}

}  // namespace

const Grid& GridGraph::ground() const {
  return free_space_ ? free_space_->walls().grid() : grid_;
}

GridGraph::GridGraph(const Grid& grid, const Movement& movement,
                     std::shared_ptr<const FreeSpace> free_space)
    : grid_(grid),
      movement_(movement),
      width_(grid.width()),
      per_width_((std::uint64_t{1} << kReciprocalBits) / width_ + 1),
      moves_(grid.cell_count()),
      rows_(WallBits::rows_of(grid)),
      columns_(rows_.transposed(grid.height(), grid.width())),
      free_space_(std::move(free_space)) {
  find_moves();
  find_terrain();
  for (int direction = 0; direction < 8; ++direction) {
    offsets_[direction] = kDirections[direction].y * grid.width() + kDirections[direction].x;
    least_costs_[direction] = 2 * movement.half_cost(cheapest_, direction >= 4);
  }
}

void GridGraph::find_moves() {
  const auto fill =
      std::array{fill_moves<2>, fill_moves<1>, fill_moves<0>}[static_cast<int>(movement_.corners)];
  std::array<std::vector<std::uint8_t>, 3> rows;
  rows.fill(std::vector<std::uint8_t>(width_ + 2));
  for (int y = -1; y < grid_.height(); ++y) {
    std::ranges::rotate(rows, rows.begin() + 1);
    if (y + 1 < grid_.height()) {
      std::ranges::transform(grid_.row(y + 1), rows[2].begin() + 1,
                             [](Terrain terrain) { return terrain != kWall ? 255 : 0; });
    } else {
      std::ranges::fill(rows[2], 0);
    }
    if (y >= 0)
      fill(rows[0].data(), rows[1].data(), rows[2].data(), &moves_[node({0, y})], grid_.width(),
           movement_.has_diagonals() ? 255 : 15);
  }
}

void GridGraph::find_terrain() {
  const TerrainRange range = terrain_range(grid_);
  cheapest_ = range.cheapest;
  check_total_cost(grid_, movement_, range.dearest);
  if (!range.is_mixed()) return;
  // Index 0 belongs to walls, so for any other terrain 0 means that it has no index yet.
  std::vector<std::uint16_t> places(range.dearest + 1);
  half_costs_.emplace_back();
  terrain_.reserve(moves_.size());
  for (int y = 0; y < grid_.height(); ++y) {
    for (const Terrain terrain : grid_.row(y)) {
      if (places[terrain] == 0 && terrain != kWall) {
        places[terrain] = static_cast<std::uint16_t>(half_costs_.size());
        half_costs_.push_back(
            {movement_.half_cost(terrain, false), movement_.half_cost(terrain, true)});
      }
      terrain_.push_back(places[terrain]);
    }
  }
}

}  // namespace pathscope
