// A subgoal graph (Uras, Koenig and Hernández, 2013), and the contraction hierarchy over it.
//
// A subgoal is a cell at which a wall can force a shortest path to turn. One cell is in direct
// reach of another if every way between them that would be shortest on an empty map is free, and no
// subgoal lies in the way. Between any two cells, some shortest path is made of such legs. A leg
// that runs straight at a corner, or straight away from it, is never needed, so the graph leaves it
// out.
#pragma once

#include "partition/contraction/contracted_graph.hpp"
#include "partition/contraction/reach_table.hpp"
#include "partition/contraction/subgoal_landmarks.hpp"
#include "partition/partition_graph.hpp"

namespace pathscope {

// All free cells must cost the same.
class SubgoalGraph final : public PartitionGraph {
 public:
  // Gives the true cost from a cell to all cells.
  using Flood = std::vector<Cost> (*)(const GridGraph&, Cell, Progress*);

  SubgoalGraph(const GridGraph& graph, Flood flood, Progress* progress);

  const ContractedGraph& hierarchy() const { return hierarchy_; }
  const SubgoalLandmarks& landmarks() const { return landmarks_; }
  Cell cell(NodeId subgoal) const { return cells_[subgoal]; }

  // The cost between two cells on an empty map.
  Cost distance(Cell from, Cell to) const {
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    return shorter_ * (dx + dy) + (graph_.least_cost(0) - shorter_) * std::max(dx, dy);
  }

  // Whether the way that makes its diagonal moves first is free. With 4 moves, its vertical ones.
  bool is_open_between(Cell from, Cell to) const;
  // Finds the edges from a cell to the subgoals in its direct reach.
  void find_entrances(Cell cell, Entrances& entrances) const;
  std::vector<Link> attach(Cell cell) const override;

 private:
  std::vector<Slopes> find_subgoals();
  void find_landmarks(Flood flood, Progress* progress);
  void add_stages();

  Cost shorter_;  // what each cell of the shorter of dx and dy adds to a distance
  std::vector<Cell> cells_;
  std::vector<NodeId> numbers_;  // by cell
  ReachTable reach_;
  ContractedGraph hierarchy_;
  SubgoalLandmarks landmarks_;
};

}  // namespace pathscope
