// How a search reads its space in one direction. The two classes have the same members, so a
// general algorithm is written once and compiled for both.
#pragma once

#include <optional>

#include "search/engine/search.hpp"

namespace pathscope {

// Reads the grid's moves directly, without a virtual call.
class GridAccess {
 public:
  explicit GridAccess(const Problem& problem, Direction direction = Direction::Forward);
  // For a search between two cells other than the problem's start and goal.
  GridAccess(const Problem& problem, Cell from, Cell to, Direction direction = Direction::Forward);

  NodeId first() const { return first_; }
  bool is_goal(NodeId node) const { return node == last_; }
  // By how much a key usually rises along an edge.
  Cost usual_cost() const { return graph_.least_cost(0); }
  static Cost sum(Cost g, Cost more) { return g + more; }
  static NodeId state_of(NodeId node) { return node; }
  NodeTable& empty_table(Lane lane) const;

  GridGraph::Edges edges(NodeId node) const { return graph_.edges(node, kAllMoves, direction_); }
  // Like edges(), without edges that cannot lower a g.
  GridGraph::Edges promising_edges(NodeId node, const NodeTable& nodes) const {
    return graph_.edges(node, nodes.promising_moves(graph_, node), direction_);
  }

  Cost h(const Edge& edge) const { return heuristic_(edge.cell); }
  Cost h(NodeId node) const {
    return positions_.is_cell(node) ? heuristic_(graph_.cell(node))
                                    : heuristic_.at(positions_.point(node));
  }
  bool is_cell(NodeId node) const { return positions_.is_cell(node); }
  Cost h_at(Point place) const { return heuristic_.at(place); }

 private:
  const GridGraph& graph_;
  const NodePositions& positions_;
  Workspace& workspace_;
  Heuristic heuristic_;
  NodeId first_;
  NodeId last_;
  Direction direction_;
};

// Reads any Space. The workspace's tables grow as the space creates nodes.
class SpaceAccess {
 public:
  explicit SpaceAccess(const Problem& problem, Direction direction = Direction::Forward);

  NodeId first() const { return direction_ == Direction::Forward ? space_.start() : space_.goal(); }
  bool is_goal(NodeId node) const {
    return direction_ == Direction::Forward ? space_.is_goal(node) : node == space_.start();
  }
  Cost usual_cost() const { return space_.usual_cost(); }
  // Throws InputError for a sum that is too large to hold.
  Cost sum(Cost g, Cost more) const {
    if (g > kInfiniteCost / 2 && !on_map_) [[unlikely]]
      refuse_sum();
    return in_thousandths_ ? on_a_thousandth(g + more) : g + more;
  }
  NodeId state_of(NodeId node) const { return space_.state_of(node); }
  NodeTable& empty_table(Lane lane) const;

  // The span is valid until the next call.
  [[gnu::noinline]] std::span<const Edge> edges(NodeId node);
  [[gnu::noinline]] std::span<const Edge> promising_edges(NodeId node, const NodeTable& nodes);

  Cost h(const Edge& edge) const { return h(edge.to); }
  Cost h(NodeId node) const { return has_heuristic_ ? estimate(node) : 0; }

 private:
  [[noreturn]] static void refuse_sum();
  [[gnu::noinline]] Cost estimate(NodeId node) const;

  Space& space_;
  Direction direction_;
  Workspace& workspace_;
  bool has_heuristic_;
  bool in_thousandths_;
  int width_;                         // of the map, if the space lists moves; otherwise 0
  std::optional<GridAccess> on_map_;  // on a map, it supplies the heuristic
  std::vector<Edge> edges_;
};

// Starts `Algorithm<GridAccess>` on the grid, and `Algorithm<SpaceAccess>` on anything else.
template <template <class> class Algorithm>
std::unique_ptr<Search> start_on_any_space(const Problem& problem) {
  if (problem.is_on_grid()) return make_search<Algorithm<GridAccess>>(problem);
  return make_search<Algorithm<SpaceAccess>>(problem);
}

// The same, with the grid's steps in one loop.
template <template <class> class Algorithm>
std::unique_ptr<Search> start_in_one_loop(const Problem& problem) {
  if (problem.is_on_grid()) return make_search<InOneLoop<Algorithm<GridAccess>>>(problem);
  return make_search<Algorithm<SpaceAccess>>(problem);
}

}  // namespace pathscope
