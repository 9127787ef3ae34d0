// The geometry of jump point search: which ways to scan from a node, and where a scan stops.
#pragma once

#include "graph/grid_graph.hpp"
#include "trace/observer.hpp"

namespace pathscope {

struct Jump {
  int steps;   // how far the scan went
  bool found;  // whether it ended on a jump point, and not before a wall
};

// Of equally short paths only the one that makes its diagonal moves first is followed; with 4
// moves, its vertical moves. A neighbour is *forced* when a wall blocks that path to it.
class JumpScanner {
 public:
  JumpScanner(const GridGraph& graph, Cell goal, Reporter report);

  // The directions worth scanning from `cell`, reached by moving along `arrival` (zero at the
  // start).
  MoveMask directions(Cell cell, Cell arrival) const;

  Jump jump(Cell from, Cell direction) const;

 private:
  bool is_wall(Cell cell) const { return graph_.rows().is_wall(cell.y, cell.x); }

  // Whether a scan this way also looks to its sides from every cell.
  bool branches(Cell direction) const {
    return direction.y != 0 && (direction.x != 0 || !diagonals_);
  }

  MoveMask forced(Cell cell, Cell arrival) const;
  Jump straight_scan(Cell from, Cell direction) const;
  Jump branching_scan(Cell from, Cell direction) const;
  bool probe(Cell from, Cell direction) const;

  const GridGraph& graph_;
  Cell goal_;
  Reporter report_;
  bool diagonals_;
  bool cuts_corners_;
};

}  // namespace pathscope
