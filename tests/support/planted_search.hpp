// A plain A* as people write it, which shares no code with ours and may have one bug planted in it.
#pragma once

#include <string>

#include "base/random.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class PlantedBug {
  None,
  StopsEarly,
  StalePriority,
  IgnoresCheaper,
  ClosesOnGeneration,
  Overestimates,
  NeverReopens,
  EdgeAsG,
  SwapsAxes,
  CutsCorners,
  SkipsNeighbour
};

// How one author writes it. None of this is a bug.
struct Style {
  Movement rules;
  double unit = 1;
  int decimals = 17;
  int heuristic = 0;       // the tightest, Chebyshev, or zero
  std::uint64_t ties = 0;  // 0 for the larger g, 1 for the oldest, and otherwise a seed
  bool prints_stale_entries = false;
  bool expands_stale_entries = false;
  bool prints_every_offer = false;
  bool prints_goal_and_end = true;
  bool prints_remarks = false;
  bool prints_only_path = false;
};

Style random_style(Random& random);

struct Planted {
  std::string printed;
  std::vector<Cell> path;
};

Planted run_planted(const MapScene& scene, const Style& style, PlantedBug bug);

}  // namespace pathscope
