// Gives the symbols of a Tiled map their usual meanings, or leaves a question for the user where
// two readings fit.
#pragma once

#include <string_view>

#include "io/maps/grids/grid_file.hpp"
#include "io/maps/tiled/drawing/tiled_canvas.hpp"

namespace pathscope::tiled {

// True for "navmesh" and "Ground floor", but not for "Background" or "not walkable".
bool is_named_like_a_floor(std::string_view name);

// For a map that says what collides. Only a brush with a doubt leaves a question.
SymbolTable with_stated_meanings(Painting painting, const GridChoices& choices);

// For one layer whose assumed brushes are taken for walls. They could be its floor instead.
SymbolTable with_assumed_walls(Painting painting, std::string_view layer_name,
                               const GridChoices& choices);

}  // namespace pathscope::tiled
