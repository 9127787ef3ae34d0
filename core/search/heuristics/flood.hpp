// True costs to all cells, and the landmarks that are built on them.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// The true cost for each node, by Dijkstra's algorithm. kInfiniteCost where there is no path.
std::vector<Cost> costs_from(const GridGraph& graph, Cell source, Progress* progress = nullptr);
std::vector<Cost> costs_to(const GridGraph& graph, Cell target, Progress* progress = nullptr);

// The differential heuristic: by the triangle inequality, two cells are at least as far apart as
// their costs from a landmark differ.
class Landmarks {
 public:
  // If `cells` is empty, picks `count` landmarks, each as far as possible from the earlier ones.
  Landmarks(const GridGraph& graph, const std::vector<Cell>& cells, int count,
            Progress* progress = nullptr);

  const std::vector<Cell>& cells() const { return cells_; }
  // A lower bound on the cost from `from` to `to`.
  Cost between(NodeId from, NodeId to) const;

 private:
  void add(const GridGraph& graph, Cell cell, Progress* progress);

  std::vector<Cell> cells_;
  std::vector<std::vector<Cost>> from_;
  std::vector<std::vector<Cost>> to_;  // empty where moves cost the same both ways
};

}  // namespace pathscope
