// The IntGrid layers of the level editor LDtk.
#pragma once

#include "io/json/json.hpp"
#include "io/maps/grids/grid_file.hpp"

namespace pathscope {

// A project, or one of its levels.
bool looks_like_ldtk(const Json& tree);
GridFile read_ldtk(const Json& tree);

}  // namespace pathscope
