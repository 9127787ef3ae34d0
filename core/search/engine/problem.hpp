// What a search is given.
#pragma once

#include "base/ordering.hpp"
#include "events/node_positions.hpp"
#include "events/observer.hpp"
#include "search/engine/node_table.hpp"
#include "search/engine/open_list.hpp"
#include "search/heuristics/heuristic_spec.hpp"
#include "space/space.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

class PartitionGraph;
class AlgorithmTables;

// Memory that one search leaves for the next. It serves one search at a time.
struct Workspace {
  std::array<NodeTable, kLanes> nodes;
  std::array<OpenList, kLanes> open;

  // Takes the memory for searches of so many nodes now. The system would otherwise hand it over
  // page by page during the first of them, which can take longer than a quick search itself.
  void warm_up(NodeId node_count, int width, Lane lane);
};

// What is known besides, where the space lies on a map.
struct MapQuery {
  const GridGraph& graph;
  const NodePositions& positions;
  const PartitionGraph* partition_graph;  // null without one
  const HeuristicSpec& heuristic;
  Cell start;  // both on free cells
  Cell goal;
  int seed;
  const AlgorithmTables* prepared;  // the algorithm's own tables, if it has any
};

// What it refers to must outlive the search.
struct Problem {
  Space& space;
  const MapQuery* map;  // null for a space that lies on none
  const SearchSettings& settings;
  Ordering ordering;
  Workspace& workspace;
  Observer* observer;  // may be null
  const AgentModel& agent;
  const Trace& trace;  // for the player of traces

  bool is_on_grid() const;
  // False where h is 0 everywhere.
  bool has_heuristic() const;
};

}  // namespace pathscope
