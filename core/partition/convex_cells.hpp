// What a quadtree and a navigation mesh share: a node for each convex cell, and portals between
// them.
#pragma once

#include <map>

#include "partition/partition_graph.hpp"

namespace pathscope {

class ConvexCells : public PartitionGraph {
 public:
  std::vector<Link> attach(Cell cell) const override;
  std::optional<Cost> direct(Cell from, Cell to) const override { return cost_in_sight(from, to); }
  Path trace(Cell start, std::span<const int> nodes, Cell goal) const override;
  std::vector<Segment> corridor(std::span<const int> nodes) const override;

 protected:
  using PartitionGraph::PartitionGraph;

  // Returns the new cell's node. `corners` must go clockwise on the screen.
  int add_cell(std::span<const Point> corners);
  void add_portal(int one, int other, const Segment& portal);

 private:
  Path corners_;
  std::vector<std::size_t> corner_starts_ = {0};
  std::map<std::pair<int, int>, Segment> portals_;
};

}  // namespace pathscope
