// How to plan: the rules of movement and the settings of the search.
#pragma once

#include <map>
#include <string>

#include "base/cost.hpp"
#include "base/memory/shared_value.hpp"
#include "base/ordering.hpp"
#include "base/parameter.hpp"
#include "world/maps/grid.hpp"
#include "world/maps/heuristic_table.hpp"
#include "world/maps/movement.hpp"
#include "world/traces/graph_trace.hpp"
#include "world/traces/imported_search.hpp"

namespace pathscope {

// Stands for the tightest admissible heuristic under the present algorithm and rules.
inline constexpr const char* kAutoHeuristic = "auto";

enum class RegionKind { Clusters, Rooms };

// A graph search keeps one node for each state. A tree search has one for each way to it.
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

  double radius = 0;                 // of the agent
  std::vector<Cell> landmarks = {};  // none for an automatic choice
  std::string partition = "grid";
  int cell_size = 1;
  RegionKind regions = RegionKind::Clusters;
  int cluster = 8;
  double sensor = 0;
  std::vector<MapEdit> changes = {};          // in order of tick
  SharedValue<ImportedSearch> imported = {};  // what the algorithm kImportedId plays
  std::map<std::string, double> own =
      {};  // the algorithms' own settings, where not at their defaults

  int landmark_count = 4;                  // of those that are chosen automatically
  SharedValue<HeuristicTable> table = {};  // what `table` reads in a typed heuristic

  SearchKind search = SearchKind::Graph;
  GoalTest goal_test = GoalTest::OnExpanding;
  SharedValue<GraphTrace> graph_trace = {};  // what the algorithm kGraphTraceId plays
  double tolerance = 0;  // how far from a goal that it cannot stand on the agent may end
  double inflation = 0;  // how far from a wall cells cost more: see costmap.hpp
  double cost_scaling_factor = 3;
  double inflation_weight = 2;

  const Movement& movement() const { return *this; }
  // Takes over all that decides where the agent can stand, and at what cost.
  void take_agent_of(const SearchSettings& other) {
    radius = other.radius;
    tolerance = other.tolerance;
    inflation = other.inflation;
    cost_scaling_factor = other.cost_scaling_factor;
    inflation_weight = other.inflation_weight;
  }

  friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

// Stands in place of an algorithm, for a search that ran elsewhere.
inline constexpr const char* kImportedId = "trace";
// And for a program of the user's, which is run to get such a search.
inline constexpr const char* kProgramId = "program";

// And for a search that ran elsewhere on a graph.
inline constexpr const char* kGraphTraceId = "graph-trace";

inline bool plays_graph_trace(const SearchSettings& plan) {
  return plan.algorithm == kGraphTraceId && plan.graph_trace;
}

inline bool is_imported(const SearchSettings& plan) {
  return plan.algorithm == kImportedId && plan.imported;
}

// What a walking agent takes the map to be before it has looked.
inline Grid first_belief(const Grid& grid, const SearchSettings& plan) {
  return plan.sensor > 0 ? Grid(grid.width(), grid.height()) : grid;
}

// The members that are numbers, switches or choices. The catalog adds the algorithms' own.
const Parameters<SearchSettings>& common_search_parameters();

}  // namespace pathscope
