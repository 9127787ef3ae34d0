// What Theta* and its variants share (Nash, Koenig and Tovey, 2010): a node's parent may be any
// node in sight, and not only a neighbour.
#pragma once

#include "search/algorithm_info.hpp"
#include "search/any_angle/best_first.hpp"
#include "space/maps/leg_cost.hpp"

namespace pathscope {

class AnyAngle : public BestFirst {
 protected:
  explicit AnyAngle(const Problem& problem) : BestFirst(problem) {}

  // The edges to neighbours that are not closed, or all of them for somebody who watches.
  GridGraph::Edges open_edges(NodeId node) const {
    return graph_.edges(node,
                        report_.wants_notes() ? kAllMoves : nodes_.unclosed_moves(graph_, node));
  }

  // The same without those to which the parent of `node` has made its offer before. On terrain
  // each offer differs.
  GridGraph::Edges new_edges(NodeId node) const {
    if (graph_.has_terrain() || report_.wants_notes()) return open_edges(node);
    return graph_.edges(
        node, nodes_.unclosed_moves(graph_, node) & nodes_.moves_to_other_families(graph_, node));
  }

  // Checks sight from the parent of `node`, and then relaxes from whichever of the two applies.
  void relax_checking(NodeId node, const Edge& edge);

  // Relaxes from the parent of `node` with no check. True if that opened the edge's end.
  bool relax_assuming(NodeId node, const Edge& edge);

  // Checks the parent of `node` if it is only assumed. If it is out of sight, or its leg costs
  // other than was assumed, gives the node its best parent and true g, and returns false.
  bool verify(NodeId node);

  // The g of `to` straight from `from`, if that is in sight. `otherwise` is for those who watch.
  std::optional<Cost> check_sight(NodeId from, NodeId to, Cost otherwise);

  Cost line_cost(Cell from, Cell to) const { return straight_cost(graph_, centre(to - from)); }

  const NodeTable& nodes_ = frontier_.nodes();

 private:
  bool skips_closed(NodeId node, const Edge& edge) const;
  Cost assumed_g(NodeId parent, NodeId node, const Edge& edge) const;
};

// Adds what the whole family shares: its needs, its settings and its guarantee.
AlgorithmInfo like_theta(AlgorithmInfo own);

// The sentence for a node that gets another parent when it is taken.
std::string describe_new_parent(const SentenceContext& context, const Event& event);
// The same, and for closing a node right after that.
std::string describe_lazy(const SentenceContext& context, const Event& event);

}  // namespace pathscope
