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

  // Of the model's size.
  Grid make(Random& random) const;

 private:
  // Cells of one terrain that touch, measured from the corner of their box.
  struct Patch {
    Terrain terrain;
    Cell size;
    std::vector<Cell> cells;
  };

  static std::vector<Patch> patches_of(const Grid& grid);
  static void drop(const Patch& patch, Grid& grid, Random& random);

  bool has_border_;
  Grid inside_;  // of that border
  std::optional<Recipe> recipe_;
  std::vector<Patch> patches_;  // all that the recipe does not make
};

// A map of that size with the terrain of a larger one, and walls of its kind.
Grid small_likeness(const Grid& large, Cell size);

}  // namespace pathscope
