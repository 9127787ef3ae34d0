#include "partition/builders.hpp"

namespace pathscope {
namespace {

class LargeCells final : public PartitionGraph {
 public:
  LargeCells(const GridGraph& graph, int size, Progress* progress)
      : PartitionGraph(graph),
        size_(size),
        blocks_((graph.grid().width() + size - 1) / size,
                (graph.grid().height() + size - 1) / size),
        nodes_(blocks_.cell_count()) {
    check_partition_size(blocks_.cell_count(), 4e6, "cells");
    stages_.emplace_back("Lay larger cells over the map, and keep those without a wall.");
    for (int index = 0; index < blocks_.cell_count(); ++index) {
      report(progress, 1.0 * index / blocks_.cell_count());
      add_block(blocks_.cell(index));
    }
    const GridGraph coarse(blocks_, {});
    for (NodeId block = 0; block < coarse.node_count(); ++block) {
      for (const Edge edge : coarse.edges(block)) {
        if (edge.to > block) join(nodes_[block], nodes_[edge.to]);
      }
    }
    finish("Join each to its neighbours.");
  }

  std::vector<Link> attach(Cell cell) const override {
    const Cell block = {cell.x / size_, cell.y / size_};
    const int node = nodes_[block.y * blocks_.width() + block.x];
    return blocks_.is_free(block) ? std::vector<Link>{{node, cost_of({centre(cell), point(node)})}}
                                  : std::vector<Link>();
  }

 private:
  void add_block(Cell block) {
    const Cell first = block * size_;
    const Cell end = {std::min(graph_.grid().width(), first.x + size_),
                      std::min(graph_.grid().height(), first.y + size_)};
    for (int y = first.y; y < end.y; ++y) {
      if (!graph_.rows().is_clear(y, first.x, end.x - first.x)) return blocks_.set(block, kWall);
    }
    nodes_[block.y * blocks_.width() + block.x] =
        add_node((corner_point(first) + corner_point(end)) / 2.0);
    for (const Cell corner : {Cell{first.x, end.y}, Cell{end.x, first.y}}) {
      for (const Cell other : {first, end})
        stages_.back().outlines.push_back({corner_point(corner), corner_point(other)});
    }
  }

  int size_;
  Grid blocks_;
  std::vector<int> nodes_;
};

}  // namespace

SharedPartition build_large_cells(const GridGraph& graph, const SearchSettings& settings,
                                  Progress* progress) {
  return std::make_shared<LargeCells>(graph, settings.cell_size, progress);
}

}  // namespace pathscope
