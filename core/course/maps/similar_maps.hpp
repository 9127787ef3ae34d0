// Makes maps that look like a model: mazes for a maze, and for a drawn map its own pieces in other
// places.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {

class SimilarMapGenerator {
 public:
  explicit SimilarMapGenerator(const Grid& model);

  // A new map of the model's size.
  Grid make(Random& random) const;

 private:
  // Connected cells of one terrain, relative to the corner of their bounding box.
  struct Patch {
    Terrain terrain;
    Cell size;
    std::vector<Cell> cells;
  };

  static std::vector<Patch> patches_of(const Grid& grid);
  static void drop(const Patch& patch, Grid& grid, Random& random);

  bool has_border_;
  Grid inside_;  // the model without its border of walls
  std::optional<Recipe> recipe_;
  std::vector<Patch> patches_;  // the terrain and walls that the recipe does not make
};

// A map of `size` with the terrain of `large` scaled down, and walls of a similar kind.
Grid small_likeness(const Grid& large, Cell size);

}  // namespace pathscope
