// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Nodes are taken out of
// a graph one by one, and shortcuts keep the costs between the rest. A node's level is its place in
// that order. Between any two nodes, some cheapest path then never climbs after it has descended.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "space/space.hpp"

namespace pathscope {

// What taking out one node did, for showing it.
struct Contraction {
  // A way from one of its neighbours to another.
  struct Way {
    NodeId from;
    NodeId to;
    Cost through;  // its cost through the node
    Cost witness;  // that of a way round the node which costs no more; or kInfiniteCost

    bool needs_shortcut() const { return witness == kInfiniteCost; }
  };

  NodeId node;
  std::vector<NodeId> neighbours;
  std::vector<Way> ways;
};

// It never changes once contract() has made it, so threads can share it.
class ContractedGraph {
 public:
  // An edge or a shortcut, to a node of a higher level, or within the top level.
  struct Arc {
    NodeId to;
    NodeId middle;  // the node that a shortcut skips; kNoNode for an edge of the graph itself
    Cost cost;

    bool is_shortcut() const { return middle != kNoNode; }
  };

  // A node of a path, and the round of unpacking that reveals it. Round 0 is the path as found.
  struct Stop {
    NodeId node;
    int round;
  };

  // Backward, an arc leads to a predecessor.
  std::span<const Arc> arcs_up(NodeId node, Direction direction) const {
    const std::uint32_t* first = &first_[list_of(node, direction)];
    return {arcs_.data() + first[0], arcs_.data() + first[1]};
  }
  // The two nodes must be joined, and `lower` must not have the higher level.
  const Arc& arc_between(NodeId lower, NodeId higher, Direction direction) const;

  // Appends the nodes that the arc skips, in the order of the path. The path follows a forward arc
  // upward, and a backward arc downward.
  void unpack(const Arc& arc, Direction direction, std::vector<Stop>& path, int round = 1) const;

  NodeId node_count() const { return static_cast<NodeId>(levels_.size()); }
  // From 1, for the node that was contracted first.
  NodeId level(NodeId node) const { return levels_[node]; }
  // The nodes that were not contracted. They share the top level.
  NodeId left_on_top() const { return left_on_top_; }
  bool is_symmetric() const { return is_symmetric_; }
  // Whether some edge costs 0.
  bool has_free_edges() const { return has_free_edges_; }
  std::size_t shortcut_count() const;
  std::size_t bytes() const;
  // Empty unless the graph is small enough to be watched.
  const std::vector<Contraction>& history() const { return history_; }

 private:
  friend class Contractor;

  // The indices of the two arcs that lead from a shortcut's middle to its ends.
  struct Halves {
    std::uint32_t to_lower;
    std::uint32_t to_higher;
  };

  std::size_t list_of(NodeId node, Direction direction) const {
    return is_symmetric_ ? node : 2 * std::size_t{node} + static_cast<int>(direction);
  }
  void find_halves();

  bool is_symmetric_ = true;  // then one list of arcs serves both directions
  bool has_free_edges_ = false;
  NodeId left_on_top_ = 0;
  std::vector<std::uint32_t> first_;
  std::vector<Arc> arcs_;
  std::vector<Halves> halves_;
  std::vector<NodeId> levels_;
  std::vector<Contraction> history_;
};

// The edges by which the end of a query enters a hierarchy.
struct Entrances {
  std::vector<ContractedGraph::Arc> arcs;
  std::vector<NodeId> buffer;  // memory for finding them
};

constexpr Direction opposite(Direction direction) {
  return direction == Direction::Forward ? Direction::Backward : Direction::Forward;
}

}  // namespace pathscope
