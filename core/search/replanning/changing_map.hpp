// A map as a walking agent believes it to be.
#pragma once

#include "search/heuristics/heuristic.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

class ChangingMap {
 public:
  // With a sensor, cells that the agent has not seen yet are assumed to be plain ground. `graph`
  // must outlive the map.
  ChangingMap(const GridGraph& graph, const SearchSettings& settings);

  const GridGraph& graph() const { return *graph_; }
  const Grid& grid() const { return graph_->grid(); }
  void set(Cell cell, Terrain terrain);
  // The terrain that scales the heuristic. It falls only if change_cell() adds a cheaper one.
  Terrain cheapest() const { return cheapest_; }

  // The cost of a move between neighbours, or of a whole path. kInfiniteCost if it is illegal.
  Cost cost(Cell from, Cell to) const;
  Cost cost(const Path& path) const;

  // Admissible whatever the map and its planned edits turn out to be.
  Formula estimate_to(Cell target) const;

 private:
  std::unique_ptr<GridGraph> own_;  // null for as long as the agent believes the first map
  const GridGraph* graph_;
  Terrain cheapest_;
};

}  // namespace pathscope
