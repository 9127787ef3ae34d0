// The upper levels of the two hierarchical searches. Both follow the grid's own rules of movement.
#pragma once

#include "partition/partition_graph.hpp"
#include "partition/regions.hpp"

namespace pathscope {

// HPA*'s graph (Botea, Müller and Schaeffer, 2004): the cells on both sides of each door between
// regions, joined by their true costs within each region.
class Hierarchy final : public PartitionGraph {
 public:
  Hierarchy(const GridGraph& graph, const SearchSettings& settings, Progress* progress);
  // The hierarchy of `graph`, which differs from that of `earlier` in the `changed` cells. It
  // equals a new one, but floods only the clusters round them, and has no stages to draw.
  Hierarchy(const Hierarchy& earlier, const GridGraph& graph, std::span<const Cell> changed);

  SharedPartition after_changes(const GridGraph& graph,
                                std::span<const Cell> changed) const override {
    return has_rooms_ ? nullptr : std::make_shared<Hierarchy>(*this, graph, changed);
  }

  const Regions& regions() const { return regions_; }
  // The approximate side of a region, in cells.
  int region_side() const { return has_rooms_ ? 16 : regions_.side(); }
  std::vector<Link> attach(Cell cell) const override {
    return links_to_doors(cell, Direction::Forward);
  }
  std::vector<Link> attach_backward(Cell cell) const override {
    return links_to_doors(cell, Direction::Backward);
  }
  std::optional<Cost> direct(Cell from, Cell to) const override;

 private:
  struct Crossing {
    NodeId from;
    Edge edge;
  };

  // The costs between the doors of one region.
  struct Interior {
    std::vector<NodeId> cells;
    std::vector<Cost> costs;  // a row for the ways from each
  };

  std::pair<NodeId, NodeId> order_of(const Crossing& crossing) const;
  std::vector<Crossing> find_crossings(std::span<const Cell> squares, Stage* borders) const;
  std::vector<Crossing> choose_doorways(const std::vector<Crossing>& crossings) const;
  void add_doors();
  int door_node(NodeId cell);
  void find_interiors(Progress* progress);
  void join_doors();
  std::vector<Link> links_to_doors(Cell cell, Direction direction) const;

  // The cost from `source` to each cell of its region (or back), indexed by its number within that.
  std::vector<Cost> costs_within(NodeId source, Direction direction = Direction::Forward) const;

  std::vector<Cost> even_costs_within(NodeId source) const;

  Regions regions_;
  bool has_rooms_;
  std::vector<Crossing> doorways_;  // sorted by order_of()
  std::vector<NodeId> door_cells_;
  // These two are by region.
  std::vector<std::vector<int>> doors_;
  std::vector<std::shared_ptr<const Interior>> interiors_;
};

// Square blocks, joined wherever some move leads from one into another. A path through the blocks
// need not exist on the map itself.
class CoarseGrid final : public PartitionGraph {
 public:
  CoarseGrid(const GridGraph& graph, const SearchSettings& settings, Progress* progress);

  // The node of the cell's block; -1 if the block is all wall, or the cell is off the map.
  int block_of(Cell cell) const {
    return graph_.grid().contains(cell) ? nodes_[cell.y / side_ * across_ + cell.x / side_] : -1;
  }
  Path outline(int block) const { return outline_at(cell_at(point(block))); }
  std::vector<Link> attach(Cell cell) const override {
    return {{block_of(cell), cost_of({centre(cell), point(block_of(cell))})}};
  }

 private:
  Path outline_at(Cell cell) const;

  int side_;
  int across_;
  std::vector<int> nodes_;
};

template <class Built>
SharedPartition build(const GridGraph& graph, const SearchSettings& settings, Progress* progress) {
  return std::make_shared<Built>(graph, settings, progress);
}

}  // namespace pathscope
