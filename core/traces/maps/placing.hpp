// Lays an imported search over a map.
#pragma once

#include "world/scene.hpp"

namespace pathscope {

// The map's scene, playing the search under the rules of cost that fit it. The search's x and y are
// exchanged if only that makes sense of it. Throws InputError if it does not fit the map.
Scene playing(Scene map, CellTrace trace);

// The imported search that `scene` holds, and its moves and corners, over another map.
Scene over_map(const Scene& scene, Scene map);

// The rules that the user has set, and that are therefore not inferred.
struct StatedRules {
  bool moves = false;
  bool diagonal = false;
  bool move_cost = false;

  friend bool operator==(const StatedRules&, const StatedRules&) = default;
};

Movement with_stated(Movement inferred, const Movement& values, StatedRules stated);

// The scene as a text map tells it to a program: its shapes are walls.
MapScene as_asked(const MapScene& scene);

// That scene, playing what the program has answered.
MapScene playing_answer(const MapScene& asked, CellTrace answer, StatedRules stated);

}  // namespace pathscope
