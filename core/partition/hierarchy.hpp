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

  int region(NodeId cell) const { return regions_[cell]; }
  // The moves from a cell that stay within its region.
  MoveMask inner_moves(NodeId cell) const { return inner_moves_[cell]; }
  // The approximate side of a region, in cells.
  int region_side() const { return region_side_; }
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

  std::vector<Crossing> find_crossings();
  void add_doors(const std::vector<Crossing>& crossings);
  int door_node(NodeId cell);
  void join_doors(Progress* progress);
  std::vector<Link> links_to_doors(Cell cell, Direction direction) const;

  // The cost from `source` to each cell of its region (or back), indexed by number_within_.
  std::vector<Cost> costs_within(NodeId source, Direction direction = Direction::Forward) const;

  std::vector<Cost> even_costs_within(NodeId source) const;

  Regions regions_;
  int region_side_;
  std::vector<std::uint8_t> inner_moves_;
  std::vector<int> number_within_;
  std::vector<int> sizes_;
  std::vector<std::vector<int>> doors_;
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
