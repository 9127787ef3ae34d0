// What a search knows about each node: its g, its parent, and whether it is closed.
#pragma once

#include <vector>

#include "base/memory/prefetch.hpp"
#include "base/memory/zeroed_array.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// Each node is one 64-bit word. From the high bits down: the number of the search that wrote it,
// kInfiniteCost − g, and the closed bit. A larger word is therefore a better one, words from
// earlier searches lose every comparison, and nothing needs clearing between searches.
class NodeTable {
 public:
  // Forgets all nodes. On a grid, pass its width: the table then gets a margin, so that a cell's
  // eight neighbours can be read without a bounds check.
  void reset(NodeId nodes, int width = 0);
  // Zeroes the whole table, which makes the system allocate all its pages.
  void clear();
  // Makes room for nodes that the space has created since reset().
  void grow_to(NodeId nodes);

  bool reached(NodeId node) const { return words_[node] >= stamp_; }
  bool closed(NodeId node) const {
    return (static_cast<std::uint64_t>(reached(node)) & words_[node]) != 0;
  }
  bool improves(NodeId node, Cost g) const { return word_for(g) > words_[node]; }

  // For reached nodes only.
  Cost g(NodeId node) const {
    return kInfiniteCost - static_cast<Cost>((words_[node] - stamp_) >> 1);
  }
  NodeId parent(NodeId node) const { return parents_[node] & kNoNode; }
  bool assumed(NodeId node) const { return parents_[node] > kNoNode; }

  void open(NodeId node, NodeId parent, Cost g, bool assumed = false) {
    words_[node] = word_for(g);
    parents_[node] = parent | NodeId{assumed} << kNodeBits;
  }

  void close(NodeId node) { words_[node] |= 1; }

  // The directions in which a move from `node` could lower a g. Testing all eight without a branch
  // is far quicker than mispredicting a few.
  MoveMask promising_moves(const GridGraph& graph, NodeId node) const {
    return promising_moves(node, graph.grid().width(), graph.least_cost(0), graph.least_cost(4));
  }
  MoveMask promising_moves(NodeId node, std::ptrdiff_t width, Cost straight_cost,
                           Cost diagonal_cost) const {
    const std::uint64_t* here = words_ + node;
    const std::uint64_t straight = (*here & ~std::uint64_t{1}) - 2 * straight_cost;
    const std::uint64_t diagonal = (*here & ~std::uint64_t{1}) - 2 * diagonal_cost;
    const auto pair = [&](std::uint64_t word, std::ptrdiff_t first, std::ptrdiff_t second) {
      return MoveMask{word > here[first]} + 2 * MoveMask{word > here[second]};
    };
    return pair(straight, 1, width) + 4 * pair(straight, -1, -width) +
           16 * (pair(diagonal, width + 1, width - 1) + 4 * pair(diagonal, -width - 1, -width + 1));
  }

  // The directions in which the neighbour is not closed. It too has no branch.
  MoveMask unclosed_moves(const GridGraph& graph, NodeId node) const {
    const std::uint64_t* here = words_ + node;
    MoveMask mask = 0;
    for (int direction = 7; direction >= 0; --direction) {
      const std::uint64_t word = here[graph.offset(direction)];
      mask = 2 * mask + (((word & 1) == 0) | (word < stamp_));
    }
    return mask;
  }

  // The directions in which the neighbour is unreached, or has a different parent from `node`.
  MoveMask moves_to_other_families(const GridGraph& graph, NodeId node) const {
    const NodeId own = parent(node);
    MoveMask mask = 0;
    for (MoveMask moves = graph.moves(node), direction = 8; direction-- > 0;) {
      const NodeId other = node + (graph.offset(static_cast<int>(direction)) &
                                   -static_cast<int>(moves >> direction & 1));
      mask =
          2 * mask + (static_cast<int>(parent(other) != own) | static_cast<int>(!reached(other)));
    }
    return mask;
  }

  void prefetch(NodeId node) const { pathscope::prefetch(words_ + node); }

  // The path from the search's first node to `node`, by following parents.
  [[gnu::noinline]] std::vector<NodeId> path_to(NodeId node) const;

 private:
  static constexpr std::uint64_t kStampStep = std::uint64_t{1} << 55;

  std::uint64_t word_for(Cost g) const {
    return stamp_ + (static_cast<std::uint64_t>(kInfiniteCost - g) << 1);
  }

  ZeroedArray<std::uint64_t> storage_;  // with a margin, so that every neighbour can be read
  std::uint64_t* words_ = nullptr;
  ZeroedArray<NodeId> parents_;
  std::uint64_t stamp_ = 0;
};

}  // namespace pathscope
