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

  // The edges to neighbours that are not closed. If the observer wants notes, all edges.
  GridGraph::Edges open_edges(NodeId node) const {
    return graph_.edges(node,
                        report_.wants_notes() ? kAllMoves : nodes_.unclosed_moves(graph_, node));
  }

  // Like open_edges(), but skips neighbours that already have the same parent as `node`, because
  // they would be offered the same g again. On terrain the offers differ, so none is skipped.
  GridGraph::Edges new_edges(NodeId node) const {
    if (graph_.has_terrain() || report_.wants_notes()) return open_edges(node);
    return graph_.edges(
        node, nodes_.unclosed_moves(graph_, node) & nodes_.moves_to_other_families(graph_, node));
  }

  // Relaxes the edge's end from the parent of `node` if that sees it (and, on terrain, costs no
  // more). Otherwise relaxes it from `node`.
  void relax_checking(NodeId node, const Edge& edge);

  // Relaxes the edge's end from the parent of `node`, assuming line of sight. True if its g fell.
  bool relax_assuming(NodeId node, const Edge& edge);

  // If the parent of `node` is only assumed, checks line of sight to it. If sight is blocked or the
  // assumed cost was wrong, gives the node its best parent and true g, and returns false.
  bool verify(NodeId node);

  // g(from) plus the cost of the segment to `to`, or nothing if sight is blocked. `otherwise` is
  // the g of the other candidate, and is only reported.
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
// Like describe_new_parent(), and also the sentence for closing a node right after that change.
std::string describe_lazy(const SentenceContext& context, const Event& event);

}  // namespace pathscope
