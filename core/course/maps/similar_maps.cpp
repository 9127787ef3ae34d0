#include "course/maps/similar_maps.hpp"

#include <array>

namespace pathscope {
namespace {

bool is_walled_round(const Grid& grid) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const bool is_rim = x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
      if (is_rim && grid.is_free({x, y})) return false;
    }
  }
  return std::min(grid.width(), grid.height()) > 2;
}

// What lies outside the map is wall.
Grid cut_from(const Grid& grid, Cell corner, Cell size) {
  Grid part(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) part.set({x, y}, grid.at(corner + Cell{x, y}));
  }
  return part;
}

// The share of squares of four cells with 0 to 4 walls, and with two that only meet at a corner.
using WallTexture = std::array<double, 6>;

WallTexture texture_of(const Grid& grid) {
  WallTexture texture = {};
  const double share = 1.0 / std::max(1, (grid.width() - 1) * (grid.height() - 1));
  for (int y = 1; y < grid.height(); ++y) {
    for (int x = 1; x < grid.width(); ++x) {
      const int one_pair = !grid.is_free({x, y}) + !grid.is_free({x - 1, y - 1});
      const int other_pair = !grid.is_free({x - 1, y}) + !grid.is_free({x, y - 1});
      texture[std::abs(one_pair - other_pair) == 2 ? 5 : one_pair + other_pair] += share;
    }
  }
  return texture;
}

// The generator whose maps have the most alike texture, if any comes near.
std::optional<Recipe> recipe_like(const Grid& grid) {
  constexpr int kSamples = 8;
  const double walls = 1.0 * grid.count(kWall) / grid.cell_count();
  if (walls == 0) return std::nullopt;
  std::vector<Recipe> recipes = {{MapKind::Random, 1, walls}, {MapKind::Caves}};
  for (int passage = 1; passage <= 3; ++passage) {
    for (const MapKind kind : {MapKind::Maze, MapKind::Rooms})
      recipes.push_back({kind, 1, 0, passage});
  }
  const WallTexture wanted = texture_of(grid);
  std::optional<Recipe> best;
  double least = 0.25 * (1 - wanted[0]);
  for (Recipe recipe : recipes) {
    for (recipe.seed = 1; recipe.seed <= kSamples; ++recipe.seed) {
      const WallTexture made = texture_of(generate(grid.width(), grid.height(), recipe));
      double difference = 0;
      for (std::size_t kind = 0; kind < made.size(); ++kind)
        difference += std::abs(made[kind] - wanted[kind]);
      if (difference >= least) continue;
      least = difference;
      best = recipe;
    }
  }
  return best;
}

// The cells of the same terrain that are connected to `first`. They become plain ground.
std::vector<Cell> take_joined_cells(Grid& grid, Cell first) {
  const Terrain terrain = grid.at(first);
  std::vector<Cell> cells = {first};
  grid.set(first, kPlain);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const Cell side : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell next = cells[index] + side;
      if (!grid.contains(next) || grid.at(next) != terrain) continue;
      grid.set(next, kPlain);
      cells.push_back(next);
    }
  }
  return cells;
}

}  // namespace

SimilarMapGenerator::SimilarMapGenerator(const Grid& model)
    : has_border_(is_walled_round(model)),
      inside_(has_border_ ? cut_from(model, {1, 1}, {model.width() - 2, model.height() - 2})
                          : model),
      recipe_(recipe_like(inside_)),
      patches_(patches_of(inside_)) {
  if (recipe_) std::erase_if(patches_, [](const Patch& patch) { return patch.terrain == kWall; });
}

std::vector<SimilarMapGenerator::Patch> SimilarMapGenerator::patches_of(const Grid& grid) {
  std::vector<Patch> patches;
  Grid rest = grid;
  for (int index = 0; index < grid.cell_count(); ++index) {
    const Cell first = grid.cell(index);
    if (rest.at(first) == kPlain) continue;
    Patch patch = {grid.at(first), {}, take_joined_cells(rest, first)};
    const Cell corner = {std::ranges::min(patch.cells, {}, &Cell::x).x, first.y};
    for (Cell& cell : patch.cells) {
      cell = cell - corner;
      patch.size = {std::max(patch.size.x, cell.x + 1), std::max(patch.size.y, cell.y + 1)};
    }
    patches.push_back(std::move(patch));
  }
  // The large ones need the room most.
  std::ranges::stable_sort(patches, std::greater(),
                           [](const Patch& patch) { return patch.cells.size(); });
  return patches;
}

// Places the patch, mirrored at random, at the freest of a few random places. A patch that fills
// the map moves a little too.
void SimilarMapGenerator::drop(const Patch& patch, Grid& grid, Random& random) {
  constexpr int kTries = 6;
  const auto offset = [&](int room) {
    return room > 0 ? random.below(room + 1) : random.between(-1, 1);
  };
  std::vector<Cell> best;
  for (int count = 0; count < kTries && best.size() < patch.cells.size(); ++count) {
    const int mirrors = random.below(4);
    const Cell corner = {offset(grid.width() - patch.size.x), offset(grid.height() - patch.size.y)};
    std::vector<Cell> free;
    for (const Cell cell : patch.cells) {
      const Cell at = corner + Cell{mirrors % 2 == 1 ? patch.size.x - 1 - cell.x : cell.x,
                                    mirrors / 2 == 1 ? patch.size.y - 1 - cell.y : cell.y};
      if (grid.at(at) == kPlain) free.push_back(at);
    }
    if (free.size() > best.size()) best = std::move(free);
  }
  for (const Cell cell : best) grid.set(cell, patch.terrain);
}

Grid SimilarMapGenerator::make(Random& random) const {
  Grid grid(inside_.width(), inside_.height());
  if (recipe_) {
    Recipe recipe = *recipe_;
    recipe.seed = random.below(2'000'000'000);
    grid = generate(grid.width(), grid.height(), recipe);
  }
  for (const Patch& patch : patches_) drop(patch, grid, random);
  return has_border_ ? cut_from(grid, {-1, -1}, {grid.width() + 2, grid.height() + 2}) : grid;
}

Grid small_likeness(const Grid& large, Cell size) {
  constexpr int kSampleSide = 63;
  const auto like = recipe_like(
      cut_from(large, {0, 0},
               {std::min(large.width(), kSampleSide), std::min(large.height(), kSampleSide)}));
  // Caves need more room than paper has.
  const MapKind kind = like && like->kind != MapKind::Caves ? like->kind : MapKind::Random;
  Grid grid = generate(size.x, size.y, {kind, 1, 0.22, 1});
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Terrain terrain = large.at({(2 * x + 1) * large.width() / (2 * size.x),
                                        (2 * y + 1) * large.height() / (2 * size.y)});
      if (terrain != kWall && grid.is_free({x, y})) grid.set({x, y}, terrain);
    }
  }
  return grid;
}

}  // namespace pathscope
