// A partition's graph as a space, with one query's start and goal joined to it.
#pragma once

#include "partition/partition_graph.hpp"
#include "space/maps/grid_space.hpp"

namespace pathscope {

// The partition's nodes are numbered after the map's cells.
class PartitionSpace final : public MapSpace {
 public:
  // Both graphs must outlive the space.
  PartitionSpace(const GridGraph& graph, const PartitionGraph& partition, Cell start, Cell goal);

  NodeId node_count() const override;
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;
  Point position(NodeId node) const override;
  Path path_through(std::span<const NodeId> nodes) const override;
  std::vector<Segment> corridor(std::span<const NodeId> nodes) const override;

  // A node's edges that lead from or to the start or the goal.
  std::span<const Edge> attached_edges(NodeId node);

 private:
  void attach_ends();
  std::vector<int> within_partition(std::span<const NodeId> nodes) const;

  const PartitionGraph& partition_;
  bool is_attached_ = false;  // a search that finds its own way into the graph never asks
  // The attached edges, sorted by the node that each leaves, which is in attached_nodes_.
  std::vector<NodeId> attached_nodes_;
  std::vector<Edge> attached_;
};

}  // namespace pathscope
