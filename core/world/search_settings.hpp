// How an algorithm searches: the rules of movement, and its settings.
#pragma once

#include <map>
#include <string>

#include "base/memory/shared_value.hpp"
#include "base/ordering.hpp"
#include "base/parameter.hpp"
#include "world/maps/grid.hpp"
#include "world/maps/heuristic_table.hpp"
#include "world/maps/movement.hpp"

namespace pathscope {

// Stands for the tightest admissible heuristic under the present algorithm and rules.
inline constexpr const char* kAutoHeuristic = "auto";

enum class RegionKind { Clusters, Rooms };

// A graph search keeps one node for each state. A tree search has one for each path to a state.
enum class SearchKind { Graph, Tree };
enum class GoalTest { OnExpanding, OnGenerating };

// A cell that is painted while an agent walks, once it has moved or waited `tick` times.
struct MapEdit {
  int tick;
  Cell cell;
  Terrain terrain;

  friend bool operator==(const MapEdit&, const MapEdit&) = default;
};

struct SearchSettings : Movement {
  std::string algorithm = "astar";
  std::string heuristic = kAutoHeuristic;  // a name or an expression
  double weight = 1;
  TieBreak tie_break = TieBreak::LargerG;
  bool reopen = false;
  int max_expansions = 0;  // 0 for no limit
  bool smooth = false;

  std::vector<Cell> landmarks = {};        // empty for an automatic choice
  int landmark_count = 4;                  // how many are chosen automatically
  SharedValue<HeuristicTable> table = {};  // what `table` reads in a typed heuristic
  std::string partition = "grid";
  int cell_size = 1;
  RegionKind regions = RegionKind::Clusters;
  int cluster = 8;
  double sensor = 0;
  std::vector<MapEdit> changes = {};  // in order of tick
  SearchKind search = SearchKind::Graph;
  GoalTest goal_test = GoalTest::OnExpanding;
  // The algorithms' own settings, where they are not at their defaults.
  std::map<std::string, double> own = {};

  const Movement& movement() const { return *this; }

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

// The map that a walking agent believes at first: empty if it has a sensor, or else the true map.
inline Grid first_belief(const Grid& grid, const SearchSettings& settings) {
  return settings.sensor > 0 ? Grid(grid.width(), grid.height()) : grid;
}

}  // namespace pathscope
