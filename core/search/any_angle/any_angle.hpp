// What Theta* and its variants share (Nash, Koenig and Tovey, 2010): a node's parent may be any
// node in sight, and not only a neighbour.
#pragma once

#include "search/algorithm_info.hpp"
#include "search/any_angle/best_first.hpp"
#include "space/maps/leg_cost.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {

class AnyAngle : public BestFirst {
 protected:
  explicit AnyAngle(const Problem& problem);

  // The edges to neighbours that are not closed. If the observer wants notes, all edges.
  GridGraph::Edges open_edges(NodeId node, MoveMask among = kAllMoves) const {
    return graph_.edges(
        node, report_.wants_notes() ? kAllMoves : among & nodes_.unclosed_moves(node, width_));
  }

  // Relaxes the edge's end from the parent of `node` if that sees it (and, on terrain, costs no
  // more). Otherwise relaxes it from `node`.
  void relax_checking(NodeId node, const Edge& edge) {
    if (skips_closed(node, edge)) return;
    const NodeId parent = nodes_.parent(node);
    const Cost via_node = nodes_.g(node) + edge.cost;
    const Cost via_parent =
        parent == kNoNode ? kInfiniteCost : check_sight(parent, edge.to, via_node);
    const bool is_straight = via_parent != kInfiniteCost &&
                             (!graph_.has_terrain() || is_no_dearer(via_parent, via_node));
    frontier_.offer(edge, is_straight ? parent : node, is_straight ? via_parent : via_node);
  }

  // Relaxes the edge's end from the parent of `node`, assuming line of sight. True if its g fell.
  bool relax_assuming(NodeId node, const Edge& edge) {
    if (skips_closed(node, edge)) return false;
    const NodeId parent = nodes_.parent(node);
    if (parent == kNoNode) return frontier_.offer(edge, node, edge.cost);
    const Cost g = graph_.has_terrain()
                       ? assumed_g_on_terrain(parent, node, edge)
                       : nodes_.g(parent) + line_cost(graph_.cell(parent), edge.cell);
    return frontier_.offer(edge, parent, g, true);
  }

  // relax_assuming() for all open edges. The second is quicker, and skips siblings.
  [[gnu::noinline]] void relax_each_assuming(NodeId node);
  void relax_all_assuming(NodeId node) {
    const NodeId parent = nodes_.parent(node);
    if (graph_.has_terrain() || report_.wants_notes() || parent == kNoNode) [[unlikely]]
      return relax_each_assuming(node);
    // A neighbour that has the same parent would be offered the same g again.
    const MoveMask ways = graph_.moves(node) & nodes_.unclosed_moves(node, width_) &
                          ~nodes_.moves_to_siblings(node, width_);
    const Cell cell = graph_.cell(node);
    const Cell far = graph_.cell(parent);
    // All square roots are begun before any is branched on, so that they overlap.
    std::array<Cost, 8> offers;
    std::array<Cost, 8> estimates;
    MoveMask better = 0;
    for (MoveMask left = ways; left != 0; left &= left - 1) {
      const int way = std::countr_zero(left);
      offers[way] = nodes_.g(parent) + line_cost(far, cell + kDirections[way]);
      estimates[way] = frontier_.space().h(Edge{kNoNode, cell + kDirections[way], 0});
      better |= MoveMask{nodes_.improves(node + graph_.offset(way), offers[way])} << way;
    }
    for (; better != 0; better &= better - 1) {
      const int way = std::countr_zero(better);
      frontier_.open(node + graph_.offset(way), parent, offers[way], estimates[way], true);
    }
  }

  // If the parent of `node` is only assumed, checks line of sight to it. If sight is blocked or the
  // assumed cost was wrong, gives the node its best parent and true g, and returns false.
  bool verify(NodeId node) {
    if (!nodes_.marked(node)) return true;
    if (is_plain_) {
      if (is_in_sight(nodes_.parent(node), node)) return true;
      repair(node, kInfiniteCost);
      return false;
    }
    const Cost straight = check_sight(nodes_.parent(node), node, 0);
    if (std::abs(straight - nodes_.g(node)) < kUnitCost / 10'000) return true;
    repair(node, straight);
    return false;
  }

  // g(from) plus the cost of the segment to `to`, or kInfiniteCost if sight is blocked. `otherwise`
  // is the g of the other candidate, and is only reported.
  Cost check_sight(NodeId from, NodeId to, Cost otherwise) {
    if (!is_plain_) [[unlikely]]
      return check_and_report(from, to, otherwise);
    const Cost g = nodes_.g(from) + line_cost(graph_.cell(from), graph_.cell(to));
    return is_in_sight(from, to) ? g : kInfiniteCost;
  }

  Cost line_cost(Cell from, Cell to) const { return whole_cost(length_of(to - from) * move_cost_); }

  // Whether a neighbour that has the same parent as a node can gain nothing from it. Where cells do
  // not cost 1, rounding can make a diagonal move cost a little more than the same leg.
  bool siblings_gain_nothing() const {
    return !graph_.has_terrain() && line_cost({}, {1, 1}) >= graph_.least_cost(4);
  }

  const NodeTable& nodes_ = frontier_.nodes();
  const int width_ = graph_.grid().width();

 private:
  struct Leg {
    Cost g;            // at its end; kInfiniteCost if it is blocked
    int cells_tested;  // counted only for an observer
  };

  bool skips_closed(NodeId node, const Edge& edge) const {
    if (!report_.wants_notes()) [[likely]]
      return false;
    const bool closed = nodes_.closed(edge.to);
    report_.note({closed ? EventKind::IsClosed : EventKind::Considered, kForward, edge.to, node,
                  nodes_.g(node) + edge.cost});
    return closed;
  }

  bool is_in_sight(NodeId from, NodeId to) {
    ++outcome_.sight_checks;
    const Cell far = graph_.cell(from);
    const Cell cell = graph_.cell(to);
    return follows_from_neighbours(from, to, cell - far) || sees(graph_, far, cell);
  }

  // The line to `to` runs between the lines to two of its neighbours: one a straight move back, and
  // one a diagonal move back. No wall fits between those two, so if both are clear, it is too.
  bool follows_from_neighbours(NodeId from, NodeId to, Cell leg) const {
    const int across = sign(leg.x);
    const int down = sign(leg.y) * width_;
    const NodeId diagonal = to - across - down;
    const NodeId straight = to - (std::abs(leg.x) > std::abs(leg.y) ? across : down);
    const auto is_seen = [&](NodeId node) {
      return static_cast<int>(nodes_.reached(node)) &
             static_cast<int>(nodes_.parent(node) == from) &
             (static_cast<int>(nodes_.closed(node)) | static_cast<int>(!nodes_.marked(node)));
    };
    return (static_cast<int>(infers_sight_) & static_cast<int>(std::abs(leg.x) != std::abs(leg.y)) &
            is_seen(diagonal) & is_seen(straight)) != 0;
  }

  [[gnu::noinline]] Cost check_and_report(NodeId from, NodeId to, Cost otherwise);

  [[gnu::noinline]] Cost assumed_g_on_terrain(NodeId parent, NodeId node, const Edge& edge) const;
  [[gnu::noinline]] void repair(NodeId node, Cost straight);

  Leg leg_between(NodeId from, NodeId to) const;
  Leg remembered_leg(NodeId from, NodeId to);

  const double move_cost_ = static_cast<double>(graph_.least_cost(0));
  const bool infers_sight_ = graph_.movement().corners == Corners::Avoid;
  // On terrain or with a radius a leg is slow to work out, and is often asked for again.
  const bool remembers_legs_ = graph_.has_terrain() || graph_.free_space() != nullptr;
  const bool is_plain_ = !remembers_legs_ && !report_.listening();
  std::vector<Leg> legs_;
  // The last leg to each node. It has the leg's other end for a parent, and its index for a g.
  NodeTable& last_legs_ = problem_.workspace.nodes[kBackward];
};

// Adds what the whole family shares: its needs, its settings and its guarantee.
AlgorithmInfo like_theta(AlgorithmInfo own);

// The sentence for a node that gets another parent when it is taken.
std::string describe_new_parent(const SentenceContext& context, const Event& event);
// Like describe_new_parent(), and also the sentence for closing a node right after that change.
std::string describe_lazy(const SentenceContext& context, const Event& event);

}  // namespace pathscope
